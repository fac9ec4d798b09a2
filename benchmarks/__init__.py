"""Speed and memory, each as a ratio between two things measured side by side. Run `python -m benchmarks`."""
