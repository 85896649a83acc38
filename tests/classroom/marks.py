"""The sheet of marks, as an instructor edits it."""

import csv


def read_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_rows(path, rows, encoding="utf-8-sig", delimiter=","):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def mark(out, student, **cells):
    rows = read_rows(out / "hand-marks.csv")
    (row,) = [each for each in rows if each["student"].lstrip("'") == student]
    row.update(cells)
    write_rows(out / "hand-marks.csv", rows)
