package io.github.hwatu.ppong;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Round;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Description;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.NotInEquals;
import io.github.hwatu.internal.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cards of a round of 뽕 at one moment. A move changes a fresh copy, and nothing changes it after that. */
final class PpongState {
    static final Deck NO_CARDS = Deck.of(List.of());

    final PpongRules rules;
    int leader;
    int step;

    /** The cards from which the stock is drawn: the whole deal, or a position's stock. */
    Deck deck = NO_CARDS;

    @NotInEquals("Only a round has drawn from its deck, and rounds are compared by their moves")
    int top;

    List<Player> players;

    /** The turned-up card, then each discard that nobody claimed. */
    Chain<Card> discards = Chain.empty();

    /** The seat that play waits for; {@link Round#NO_SEAT} once the round is over. */
    int mover;

    /** What the mover is asked; null once the round is over. */
    @Nullable
    PpongQuestion question = PpongQuestion.DRAW;

    @Nullable
    PpongEnding ending;

    PpongState(PpongRules rules) {
        this.rules = rules;
        this.players = Collections.nCopies(rules.players(), Player.EMPTY);
    }

    PpongState(PpongState other) {
        rules = other.rules;
        leader = other.leader;
        step = other.step;
        deck = other.deck;
        top = other.top;
        players = other.players;
        discards = other.discards;
        mover = other.mover;
        question = other.question;
        ending = other.ending;
    }

    Player player(int index) {
        return players.get(index);
    }

    void set(int index, Player player) {
        players = Lists.replace(players, index, player);
    }

    int after(int index) {
        return (index + 1) % players.size();
    }

    Card draw() {
        return deck.get(top++);
    }

    int stockSize() {
        return deck.size() - top;
    }

    Deck stock() {
        return Deck.of(deck.toList().subList(top, deck.size()));
    }

    /** A discard is open until the next player draws. The turned-up card never is. */
    Optional<Card> openDiscard() {
        return question == PpongQuestion.DRAW && discards.size() > 1 ? discards.last() : Optional.empty();
    }

    /** Play goes on from the seat after a discarder, so that is who made the open discard. */
    int discarder() {
        return (mover + players.size() - 1) % players.size();
    }

    void end(PpongEnding how) {
        ending = how;
        mover = Round.NO_SEAT;
        question = null;
        players = Lists.map(players, player -> player.withBagaji(Player.NO_BAGAJI));
    }

    Optional<PpongResult> result() {
        return Optional.ofNullable(ending)
                .map(how -> new PpongResult(
                        how,
                        PpongCalculator.of(rules).scores(how, Lists.map(players, Player::months)),
                        leader,
                        rules.nextLeader()));
    }

    PpongState withStock(Deck stock) {
        PpongState copy = new PpongState(this);
        copy.deck = stock;
        copy.top = 0;
        return copy;
    }

    /** All that everybody can see, for a {@code toString}. */
    String describe(String type) {
        Description text = new Description(type)
                .add(rules.toString())
                .add(new PpongStart(leader, step).toString())
                .add(
                        ending != null
                                ? "over as " + ending
                                : "seat " + mover + " is asked "
                                        + requireNonNull(question).id())
                .add("discards (" + Text.spaced(discards.toList()) + ")");
        for (int seat = 0; seat < players.size(); seat++) {
            text.addIf(
                            player(seat).hasClaimed(),
                            "pile " + seat + " (" + Text.spaced(player(seat).pile()) + ")")
                    .addIf(player(seat).hasBagaji(), "bagaji " + seat);
        }
        return text.toString();
    }

    /** Everything that tells two states apart. */
    List<?> parts() {
        return Arrays.asList(rules, leader, step, stock(), players, discards.toList(), mover, question, ending);
    }
}
