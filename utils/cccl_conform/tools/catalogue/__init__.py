"""Every cuda::ptx form, and the tests and checks that are made from that list. See docs/contributing/catalogue.md."""
