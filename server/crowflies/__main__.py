"""`python -m crowflies` is the same as `crowflies`."""

from crowflies.cli import main

if __name__ == "__main__":
    main(prog_name="crowflies")
