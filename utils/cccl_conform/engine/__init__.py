"""From toolchain, implementation and tests to verdicts. docs/architecture.md is the map."""
