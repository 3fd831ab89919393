packages:
  - packages/*
  - apps/*
  - tooling/benchmark
  - tooling/release

# npm reads the root package.json when it installs from git, and does not understand `workspace:`.
packageExtensions:
  mathcheck:
    dependencies:
      "@mathcheck/cli": workspace:*
      "@mathcheck/dataset-import": workspace:*
      "@mathcheck/engine": workspace:*
      "@mathcheck/experiments": workspace:*
      "@mathcheck/rl-core": workspace:*
      "@mathcheck/runner": workspace:*
      "@mathcheck/sampling": workspace:*
      "@mathcheck/verifiers-adapter": workspace:*
