"""Who pays whom. Of a winner's score only the total is read, so a score pad needs no tiles."""

from mahjongconnect.core.phrases import Phrase, phrase
from mahjongconnect.games.table.results import CALLED_OFF, WALL_RAN_OUT, Balance, HandResult, Winner

SEATS = range(4)
DEPOSIT = 1000
COUNTER = 300
NOT_READY = 3000  # shared by those who are not, and by those who are
MANGAN = 8000  # half as much again for the dealer


def changes_of(before: Balance, result: HandResult) -> list[int]:
    changes = [0] * len(SEATS)
    if result.no_win == CALLED_OFF:  # as after a penalty at a real table: the hand does not count
        return changes

    def pay(seat: int, payers: dict[int, int]) -> None:
        for payer, amount in payers.items():
            changes[payer] -= amount
            changes[seat] += amount

    for seat in result.declared:
        changes[seat] -= DEPOSIT
    for index, winner in enumerate(result.winners):
        pay(winner.seat, _payers(winner, before.dealer, 0 if index else before.counters))
    if result.winners:
        changes[result.winners[0].seat] += DEPOSIT * deposits_after(before, result)
    for seat in result.rewarded:
        pay(seat, shares(MANGAN * 3 // 2 if seat == before.dealer else MANGAN, seat, before.dealer))
    if _readiness_pays(result):
        ready = len(result.ready)
        for seat in SEATS:
            changes[seat] += (
                NOT_READY // ready if seat in result.ready else -NOT_READY // (len(SEATS) - ready)
            )
    return changes


def deposits_after(before: Balance, result: HandResult) -> int:
    """On the table as the hand ends."""
    return before.deposits + len(result.declared)


def shares(total: int, winner: int, dealer: int) -> dict[int, int]:
    """Of a self-drawn win. Each was rounded up to a hundred before they were added, and this undoes the sum."""
    each = -(-total // (300 if winner == dealer else 400)) * 100
    return {seat: total - 2 * each if seat == dealer else each for seat in SEATS if seat != winner}


def _payers(winner: Winner, dealer: int, counters: int) -> dict[int, int]:
    total, extra = winner.score.total, COUNTER * counters
    if winner.liable is not None:
        if winner.giver is None or winner.giver == winner.liable:
            return {winner.liable: total + extra}
        return {winner.liable: total // 2 + extra, winner.giver: total - total // 2}
    if winner.giver is not None:
        return {winner.giver: total + extra}
    return {seat: share + extra // 3 for seat, share in shares(total, winner.seat, dealer).items()}


def _readiness_pays(result: HandResult) -> bool:
    return result.no_win == WALL_RAN_OUT and not result.rewarded and 0 < len(result.ready) < len(SEATS)


def explained(before: Balance, result: HandResult) -> list[Phrase]:
    if result.no_win == CALLED_OFF:
        return []
    sentences = [_how_paid(winner, before.dealer) for winner in result.winners]
    if result.winners and before.counters:
        sentences.append(phrase("The counters add {points}.", points=COUNTER * before.counters))
    if deposits := DEPOSIT * deposits_after(before, result):
        sentences.append(
            phrase("The deposits add {points}.", points=deposits)
            if result.winners
            else phrase("Deposits of {points} stay on the table for the next winner.", points=deposits)
        )
    if len(result.winners) > 1 and (deposits or before.counters):
        sentences.append(
            phrase("Counters and deposits go to the winner who is next in turn after the discarder.")
        )
    if result.rewarded:
        sentences.append(phrase("The mangan is paid as if it were self-drawn, and readiness pays nothing."))
    if _readiness_pays(result):
        sentences.append(phrase("Those who are not ready pay 3,000 between them to those who are."))
    return list(dict.fromkeys(sentences))


def _how_paid(winner: Winner, dealer: int) -> Phrase:
    if winner.liable is not None:
        if winner.giver in (None, winner.liable):
            return phrase("The player who fed the last set of dragons or winds pays it all.")
        return phrase("The discarder and the player who fed the last set of dragons or winds pay half each.")
    if winner.giver is not None:
        return phrase("The discarder pays {points}.", points=winner.score.total)
    paid = shares(winner.score.total, winner.seat, dealer)
    if winner.seat == dealer:
        return phrase("Each of the others pays {points}.", points=min(paid.values()))
    return phrase(
        "The dealer pays {more}, and the other two {less} each.", more=paid[dealer], less=min(paid.values())
    )
