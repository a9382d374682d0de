"""The program of a bot process: it reads a job a line, and answers each with a line.

A bot in a thread would hold the interpreter's lock and slow every request. A process does not,
and it can be ended when a bot never answers.
"""

import faulthandler
import os
import sys
import time
import warnings
from pathlib import Path

from pydantic import BaseModel

import lappen
from lappen import Game, LappenError, PluginWarning, Record
from lappen_api.lru import Lru

_SLICE_SECONDS = 0.02
_CACHED_GAMES = 500


class Job(BaseModel, hide_input_in_errors=True):
    table_id: str
    record: Record
    bots: dict[int, str]
    """By seat. Play goes on while one of these is in turn."""
    one_turn: bool = False
    most_moves: int = 50
    plugins: tuple[Path, ...]
    time_limit: float
    niceness: int = 0


class Answer(BaseModel):
    moves: list[str] = []
    seconds: float = 0
    """Processor time for each move."""
    error: str | None = None


def think(job: Job, game: Game) -> Answer:
    """One slice of moves: at least one, unless the bot fails."""
    answer, began, first_round = Answer(), time.process_time(), game.round
    while (seat := game.turn) in job.bots and seat is not None:
        try:
            move = game.bot_move(job.bots[seat])
            game.play(move)
        except LappenError as error:
            answer.error = str(error)
            break
        answer.moves.append(str(move))
        spent = time.process_time() - began
        answer.seconds = spent / len(answer.moves)
        is_done = game.round != first_round if job.one_turn else spent > _SLICE_SECONDS
        if is_done or len(answer.moves) == job.most_moves:
            break
    return answer


def _catch_up(job: Job, games: Lru[tuple[list[str], Game]]) -> Game:
    moves, known = job.record.moves, games.get(job.table_id)
    if known and known[0] == moves[: len(known[0])]:
        game = known[1].clone()
        for move in moves[game.version :]:
            game.play(move)
    else:
        game = lappen.replay(job.record, plugins=job.plugins)
    games.put(job.table_id, (moves, game))
    return game.clone()


def main() -> None:
    warnings.simplefilter("ignore", PluginWarning)  # The server has given them.
    games: Lru[tuple[list[str], Game]] = Lru(_CACHED_GAMES)
    with os.fdopen(os.dup(1), "wb", buffering=0) as answers:
        os.dup2(2, 1)  # What a plugin prints is no answer.
        for line in sys.stdin.buffer:  # It ends when the server does, however that ends.
            job = Job.model_validate_json(line)
            try:
                game = _catch_up(job, games)
                _lower_priority(job.niceness)
                faulthandler.dump_traceback_later(job.time_limit, exit=True)
                answer = think(job, game)
                faulthandler.cancel_dump_traceback_later()
            except LappenError as error:
                answer = Answer(error=str(error))
            try:
                answers.write(answer.model_dump_json().encode() + b"\n")
            except BrokenPipeError:
                return


def _lower_priority(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(max(0, niceness - os.nice(0)))


if __name__ == "__main__":
    main()
