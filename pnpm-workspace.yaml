# pnpm 11 and later refuse to install until each build script is allowed or refused.
allowBuilds:
  esbuild: false
