"""Real servers, browsers and links, for the tests and the benchmarks."""
