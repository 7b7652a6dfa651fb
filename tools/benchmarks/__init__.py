"""The speed targets, each as a ratio to a yardstick timed in the same run."""
