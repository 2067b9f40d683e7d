"""Many runs from one file, on one machine or in shards. See docs/guide/matrix.md."""
