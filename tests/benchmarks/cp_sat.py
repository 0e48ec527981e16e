"""The solver's yardstick: OR-Tools CP-SAT with one worker, on an exact-cover model.

As a program, it counts the solutions of each board in a file, and prints the seconds that were spent on the models.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.candidates import candidates_of
from puzzles.engine.grid import indexes
from puzzles.formats.reader import read_stream


def cp_sat(board):
    """Return the milliseconds to build the model and count its solutions, and to count alone."""
    began = time.process_time()
    model, over = cp_model.CpModel(), [[] for _ in range(board.width * board.height)]
    for masks in candidates_of(board, NO_TIME_LIMIT):
        for mask in masks:
            chosen = model.new_bool_var("")
            for cell in indexes(mask):
                over[cell].append(chosen)
    for choices in over:
        model.add_exactly_one(choices)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.enumerate_all_solutions = 1, True
    built = time.process_time()
    solver.solve(model)
    ended = time.process_time()
    return (ended - began) * 1000, (ended - built) * 1000


if __name__ == "__main__":
    with Path(sys.argv[1]).open("rb") as file:
        print(sum(cp_sat(reading.board)[0] for reading in read_stream(file)) / 1000)
