"""Works out Centre for each round in a Search export, from the formula in docs/training.md alone."""

import csv
import sys
from itertools import groupby
from statistics import mean


def centre(rows: list[dict[str, str]]) -> float:
    apples = [int(row["x"]) for row in rows if row["object"].endswith("_apple")]
    found = [int(row["x"]) for row in rows if row["outcome"] == "hit"]
    return (mean(found) - mean(apples)) / ((max(apples) - min(apples)) / 2)


path, delimiter = sys.argv[1:]
with open(path, encoding="utf-8-sig", newline="") as file:
    for _, rows in groupby(csv.DictReader(file, delimiter=delimiter), lambda row: row["started"]):
        print(centre(list(rows)))
