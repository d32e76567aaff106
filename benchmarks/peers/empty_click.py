import click


@click.command()
def main() -> None:
    """Does nothing."""


main()
