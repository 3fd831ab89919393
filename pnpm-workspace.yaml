packages:
  - packages/*
  - apps/*
  - tooling/benchmark
