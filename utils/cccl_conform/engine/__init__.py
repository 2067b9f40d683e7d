"""From toolchain, implementation and tests to verdicts. docs/contributing/architecture.md is the map."""
