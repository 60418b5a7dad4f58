"""Bugs to plant in the bot, each with the complaint that the simulation must then make."""

from dataclasses import replace

from bot.games import hand as hand_module
from bot.games.seotda import bonus
from bot.games.seotda import hand as seotda_hand
from bot.store.db.database import Database
from bot.store.economy import ledger, refills
from bot.store.play import codec, hand_history, hands
from bot.table import advance_moves, erasure, formats, host_controls, pauses, seating
from bot.table import table as table_module
from bot.table.clock import Clock
from bot.table.roles import Role
from bot.table.table import Table

BUGS = {}
_WRONG_CHIPS = "should have|wrong stacks|is broke|was dealt to|was refused|request was"


def caught_by(complaint):
    def register(plant):
        BUGS[plant] = complaint
        return plant

    return register


def _nothing(*_):
    pass


@caught_by(_WRONG_CHIPS)
def pay_the_wrong_seats(monkeypatch):
    """The sums still come out, so only the model can tell."""
    outcomes_of = hand_history.outcomes_of
    monkeypatch.setattr(hand_history, "outcomes_of", lambda hand: outcomes_of(hand)[::-1])


@caught_by(_WRONG_CHIPS)
def forget_a_refund(monkeypatch):
    post = ledger.post
    monkeypatch.setattr(
        ledger, "post", lambda tx, rows, now: post(tx, [row for row in rows if row.reason != "refund"], now)
    )


@caught_by(_WRONG_CHIPS)
def keep_a_leavers_stack_until_the_end(monkeypatch):
    monkeypatch.setattr(formats.OwnChipsFormat, "pay_leaver", _nothing)


@caught_by("not entitled to a refill")
def refill_anyone(monkeypatch):
    monkeypatch.setattr(refills, "_refusal", lambda *_: None)


@caught_by("confirmed, and not saved")
def confirm_a_move_without_saving_it(monkeypatch):
    monkeypatch.setattr(hands, "add_step", _nothing)


@caught_by(".")  # Any of several checks may be the first to notice.
def keep_half_of_a_failed_transaction(monkeypatch):
    monkeypatch.setattr(Database, "_undo", lambda db, number: db._writer.session.sqlite.sqlite.in_transaction)


@caught_by(".")
def confirm_the_rest_of_a_commit_that_sqlite_has_undone(monkeypatch):
    undo = Database._undo

    def starting_afresh(db, number):
        if not undo(db, number):
            db._writer.session.sqlite.rollback()
            db._writer.session.run("BEGIN")
        return True

    monkeypatch.setattr(Database, "_undo", starting_afresh)


@caught_by("is stuck")
def never_start_the_clock(monkeypatch):
    monkeypatch.setattr(Clock, "start", lambda clock: None)


@caught_by("are kept in advance|nobody asked for")
def call_in_advance_at_any_price(monkeypatch):
    drop_lapsed = advance_moves.drop_lapsed

    def at_the_new_price(state, before, hand):
        stays = {move: hand.way_to_stay(move.seat) for move in state.advance_moves}
        moves = [
            move._replace(call_price=stay.cost) if stay and move.call_price is not None else move
            for move, stay in stays.items()
        ]
        return drop_lapsed(replace(state, advance_moves=tuple(moves)), before, hand)

    monkeypatch.setattr(advance_moves, "drop_lapsed", at_the_new_price)


@caught_by("given away")
def redraw_the_table_for_a_move_in_advance(monkeypatch):
    announce = Table.announce
    monkeypatch.setattr(Table, "announce", lambda table, events, *flags: announce(table, (), *flags))


@caught_by("are kept in advance|a restart changed|was confirmed, and not saved")
def forget_moves_in_advance_at_a_restart(monkeypatch):
    dump_table = codec.dump_table
    monkeypatch.setattr(codec, "dump_table", lambda state: dump_table(replace(state, advance_moves=())))


@caught_by("was dealt to")
def deal_to_those_who_walked_away(monkeypatch):
    is_ready = seating._is_ready
    monkeypatch.setattr(seating, "_is_ready", lambda seat, by_itself: is_ready(seat, by_itself=False))


@caught_by("during a pause")
def ignore_a_pause(monkeypatch):
    monkeypatch.setattr(Clock, "seconds_paused", 0)


@caught_by("a removed player sat down")
def let_a_removed_player_back(monkeypatch):
    """Both the seating and the transaction that admits a player refuse them, so both must forget."""
    join, require_not_barred = seating.join, table_module._require_not_barred

    def whoever_was_removed(state, *each, **named):
        return replace(join(replace(state, removed=()), *each, **named), removed=state.removed)

    def welcome_them(session, state, user_id):
        require_not_barred(session, replace(state, removed=()), user_id)

    monkeypatch.setattr(seating, "join", whoever_was_removed)
    monkeypatch.setattr(table_module, "_require_not_barred", welcome_them)


@caught_by("a removed player sat down")
def lift_a_removal_at_a_deletion(monkeypatch):
    without = erasure.without
    monkeypatch.setattr(erasure, "without", lambda *each: replace(without(*each), removed_marks=()))


@caught_by(r"was present, and folded by Intent\(kind='remove'")
def fold_a_removed_rival_at_once(monkeypatch):
    async def remove_player(table, user_id, player_id):
        async with table._locked_for_host(user_id):
            await table._unseat(host_controls.remove(table.state, player_id, in_hand=True), player_id)

    monkeypatch.setattr(Table, "remove_player", remove_player)


@caught_by("voided by someone who may not: .*MODERATOR")
def let_a_moderator_void_their_own_hand(monkeypatch):
    close = Table.close

    def as_an_admin(table, user_id, role=Role.MEMBER, void=False):
        return close(table, user_id, Role.ADMIN if role is Role.MODERATOR else role, void)

    monkeypatch.setattr(Table, "close", as_an_admin)


@caught_by("sit in the wrong order|it is the turn of seat")
def give_a_new_place_to_whoever_comes_back(monkeypatch):
    monkeypatch.setattr(seating, "_old_place", lambda *_: None)


@caught_by("was dealt to|are sitting out")
def deal_everyone_in_when_a_pause_is_cut_short(monkeypatch):
    monkeypatch.setattr(pauses, "cut_short", lambda state: replace(state, paused_until=None))


@caught_by("became the host|hosts too many tables")
def inherit_any_number_of_tables(monkeypatch):
    monkeypatch.setattr(seating, "within_hosting_limit", lambda state, *_: state)


@caught_by("is still in tables")
def keep_a_deleted_name_in_the_totals(monkeypatch):
    without = erasure.without

    def keeping_the_name(state, user_id, mark):
        totals = [
            total._replace(person=total.person._replace(id=0)) if total.person.id == user_id else total
            for total in state.sitting.totals
        ]
        return replace(
            without(state, user_id, mark), sitting=state.sitting._replace(totals=tuple(totals), best=None)
        )

    monkeypatch.setattr(erasure, "without", keeping_the_name)


@caught_by("the view shows")
def compare_in_public(monkeypatch):
    event = hand_module.Event

    def never_hiding_a_comparison(*fields, **named):
        return event(*fields, **named | ({"hidden": False} if fields[0] == "sees" else {}))

    monkeypatch.setattr(hand_module, "Event", never_hiding_a_comparison)


@caught_by("(/hands|the export) shows")
def show_every_comparison_in_the_history(monkeypatch):
    load_events = codec.load_events

    def unhidden(*stored):
        return [
            each._replace(hidden=False) if each.action == "sees" else each for each in load_events(*stored)
        ]

    monkeypatch.setattr(codec, "load_events", unhidden)


@caught_by("paid more than it had|cannot be continued")
def take_a_bonus_beyond_the_stack(monkeypatch):
    def uncapped(winner, shown, betting):
        rich = tuple(player._replace(stack=10**9) for player in betting.players)
        return bonus.ttaeng_bonus(winner, shown, betting._replace(players=rich))

    monkeypatch.setattr(seotda_hand, "ttaeng_bonus", uncapped)
