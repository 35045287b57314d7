"""`python -m mythtable`."""

from mythtable.cli import main

if __name__ == "__main__":
    main()
