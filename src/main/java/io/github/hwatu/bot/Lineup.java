package io.github.hwatu.bot;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.catalog.ClaimRule;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.IllegalMoveException;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.support.GameNames;
import io.github.hwatu.game.support.Rounds;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/**
 * Who sits at a table: a bot for each seat, but for the seats of people. It answers "who moves next, and what does its
 * bot do?" in every game. {@link GoStopBots#lineup} and {@link PpongBots#lineup} make one. Immutable.
 *
 * <p>In 뽕, a seat may claim a discard out of turn. A lineup counts all claims as simultaneous: it asks each seat that
 * may claim, in the game's order, before the seat to move. So a person is never hurried.
 *
 * <p>It looks at the whole round, and each bot sees only its own view. To wait for a person's claim tells the others
 * that they hold a pair, so where several people play for stakes, use a room. Every method that takes a round throws
 * {@link IllegalArgumentException} if the round is of another game, or has another number of seats.
 */
public final class Lineup {
    private final BotPart<?> game;
    private final List<Contender> bots;
    private final Set<Integer> people;

    Lineup(BotPart<?> game, List<Contender> bots, Set<Integer> people) {
        this.game = game;
        this.bots = bots;
        this.people = people;
    }

    /**
     * Returns this lineup with a person in a seat, in place of its bot.
     *
     * @throws IllegalArgumentException if there is no such seat
     */
    public Lineup withPerson(int seat) {
        Set<Integer> more = new TreeSet<>(people);
        more.add(Checks.seat(seat, bots.size()));
        return new Lineup(game, bots, more);
    }

    /**
     * Returns the seat that acts next: one that may claim a card, or else the seat to move. It is {@link Round#NO_SEAT}
     * once the round is over.
     */
    public int seatToAct(Round<?> round) {
        return claimant(round, Set.of()).orElse(round.seatToMove());
    }

    /** Returns the move that a bot makes now. It is empty if a person must act first, and once the round is over. */
    public <M extends Move> Optional<SeatMove<M>> nextMove(Round<M> round) {
        return nextMove(round, Set.of());
    }

    /** As {@link #nextMove(Round)}, where these seats have passed up their chance to claim since the last move. */
    public <M extends Move> Optional<SeatMove<M>> nextMove(Round<M> round, Set<Integer> passed) {
        OptionalInt claimant = claimant(round, requireNonNull(passed));
        int seat = claimant.orElse(round.seatToMove());
        if (round.isOver() || people.contains(seat)) {
            return Optional.empty();
        }
        return Optional.of(
                claimant.isPresent()
                        ? claimBy(round, seat)
                        : made(seat, bots.get(seat).choice.apply(round.viewFor(seat))));
    }

    /** Returns the claim that a bot makes if no person claims. */
    public <M extends Move> Optional<SeatMove<M>> claim(Round<M> round) {
        OptionalInt claimant = claimant(round, people);
        return claimant.isPresent() ? Optional.of(claimBy(round, claimant.getAsInt())) : Optional.empty();
    }

    /**
     * Returns the move to apply when a person chooses one. That is the person's own move, unless it would end the
     * chance to claim a card that a bot wants. In that case it is the bot's claim.
     *
     * @throws IllegalMoveException if the person's move is not legal
     */
    public <M extends Move> SeatMove<M> resolve(Round<M> round, int seat, Move move) {
        requireFits(round);
        SeatMove<M> own = SeatMove.of(seat, round.parseMove(move.toString()));
        Rounds.requireLegal(round.check(seat, own.move()));
        return claimRule(round)
                .filter(rule -> rule.isClosedBy(own.move()))
                .flatMap(rule -> claim(round))
                .orElse(own);
    }

    /**
     * Returns the round after the bots have moved until it is over, or a person has a say.
     *
     * @throws IllegalMoveException if a bot chooses a move that is not legal
     */
    public <M extends Move> Round<M> play(Round<M> start) {
        Round<M> round = start;
        for (Optional<SeatMove<M>> next = nextMove(round); next.isPresent(); next = nextMove(round)) {
            round = round.apply(next.get().seat(), next.get().move());
        }
        return round;
    }

    /** The first seat that may claim, and is a person's or has a bot that wants to. */
    private OptionalInt claimant(Round<?> round, Set<Integer> passed) {
        requireFits(round);
        Optional<ClaimRule> rule = claimRule(round);
        for (int seat : rule.isPresent() ? rule.get().order(round) : List.<Integer>of()) {
            if (!passed.contains(seat)
                    && round.legalMoves(seat).contains(rule.get().claim())
                    && (people.contains(seat) || bots.get(seat).claims.test(round.viewFor(seat)))) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    private void requireFits(Round<?> round) {
        int seats = round.rules().players();
        Checks.require(game.isFor(round.rules()), () -> BotFaults.BOTS_OF_ANOTHER_GAME.of(GameNames.of(round.rules())));
        Checks.require(bots.size() == seats, () -> BotFaults.WRONG_NUMBER_OF_PLAYERS.of(seats, bots.size()));
    }

    private static Optional<ClaimRule> claimRule(Round<?> round) {
        return Catalog.of(round.rules()).claimRule();
    }

    private static <M extends Move> SeatMove<M> claimBy(Round<M> round, int seat) {
        return made(seat, claimRule(round).get().claim());
    }

    @SuppressWarnings("unchecked") // The round has been seen to be of the bots' game.
    private static <M extends Move> SeatMove<M> made(int seat, Move move) {
        return SeatMove.of(seat, (M) move);
    }

    @Override
    public String toString() {
        return "Lineup[" + bots.size() + " seats, people in " + people + "]";
    }
}
