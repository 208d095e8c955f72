# Before 10.5, pnpm refuses this file without a list of packages.
packages: ["."]
# pnpm 11 and later refuse to install until each build script is allowed or refused.
allowBuilds:
  esbuild: false
