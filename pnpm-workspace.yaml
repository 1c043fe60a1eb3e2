packages:
  - packages/*
  - packages/plugins/sdk
  - server
  - ui
  - cli
  - tests/openapi

onlyBuiltDependencies:
  - esbuild

# dependency-cruiser parses with TypeScript's JavaScript API, which version 7 no longer has.
packageExtensions:
  dependency-cruiser:
    dependencies:
      typescript: ^6
