"""`python -m bot`, for hosts that run the source without installing it."""

from bot.cli import main

if __name__ == "__main__":
    main()
