// Runs after an install. npm leaves the build's tools out of a production install, and out of a
// global one from git, so this fetches them first where they are missing.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// By path, since resolving the name could find another project's copy in a folder above.
if (!existsSync('node_modules/esbuild') && !process.versions.pnp) {
  execSync('npm ci --include=dev --global=false --ignore-scripts --prefix .', {
    stdio: ['ignore', 2, 2],
  });
}
await import('./build.js');
