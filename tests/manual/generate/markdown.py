def table(headings, rows):
    """Nothing if there are no rows."""
    lines = [[" ".join(str(cell).split()).replace("|", r"\|") for cell in row] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *lines]) if lines else ""


def sentences(*parts):
    return " ".join(filter(None, parts))
