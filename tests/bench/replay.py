"""The baseline for a benchmark's replies: a plain replay of each one's last `Answer:` list."""

import ast
import json
import re
import sys
from typing import List


def solves(text: str, pegs: List[List[int]]) -> bool:
    answer = re.findall(r"Answer\W*?:\W*?(\[.*?\])", text, re.S)[-1]
    disks = sum(map(len, pegs))
    for letter, number in ast.literal_eval(answer):
        disk, goal = ord(letter) - ord("a") + 1, pegs[number - 1]
        source = next((peg for peg in pegs if peg[-1:] == [disk]), None)
        if source is None or goal and goal[-1] <= disk:
            return False
        goal.append(source.pop())
    return len(pegs[-1]) == disks


with open(sys.argv[1], encoding="utf-8") as lines:
    print(sum(solves(record["text"], record["from"]) for record in map(json.loads, lines)))
