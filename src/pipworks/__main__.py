"""`python -m pipworks`."""

from pipworks.cli import main

if __name__ == "__main__":
    main()
