package io.github.hwatu.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.Deck;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.catalog.Arrangement;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.text.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Plays a round again in two rooms that differ only in cards that one viewer has not seen. For as long as the bare
 * rounds show that viewer the same, apart from who is asked, the rooms must tell it the same at the same times.
 */
final class Twins {
    private static final Pattern CARD = Pattern.compile("\"([0-9]{1,2}[GYTSPQ]|J[1-3])\"");

    private final Round<?> played;
    private final List<String> made;
    private final int viewer;
    private final Flaw flaw;
    private final Happenings happenings;
    private final Room[] rooms = new Room[2];
    private long lastNumber;
    private int movesCompared = Round.BEFORE_DEAL;

    Twins(Round<?> played, int viewer, Flaw flaw, Happenings happenings) {
        this.played = played;
        this.made = played.history().stream().map(SeatMove::toString).toList();
        this.viewer = viewer;
        this.flaw = flaw;
        this.happenings = happenings;
    }

    void compare(Room before, List<Deck> shuffles, long dealtAt, List<Step> steps, Random random) {
        Room scripted = withTheSameStandInMoves(before);
        lastNumber = before.messagesFor(viewer, 0).stream()
                .mapToLong(Message::number)
                .max()
                .orElse(0);
        rooms[0] = scripted.take(Input.deal(Rooms.giving(shuffles), Arrangement.NONE), dealtAt);
        rooms[1] = scripted.take(
                Input.deal(Rooms.giving(withOtherUnseenCards(shuffles, random)), Arrangement.NONE), dealtAt);
        boolean goesOn = tellAlike();
        for (int i = 0; goesOn && i < steps.size(); i++) {
            Step step = steps.get(i);
            goesOn = take(new Step(Round.NO_SEAT, step.time(), room -> room.tick(step.time()))) && take(step);
        }
    }

    /**
     * Every card that the viewer has not seen by some point of the round changes places with another. A mission stays.
     */
    private List<Deck> withOtherUnseenCards(List<Deck> shuffles, Random random) {
        Round<?> then = played.at(anyPoint(random));
        List<Card> unseen = new ArrayList<>(played.rules().deck().toSet().toList());
        CARD.matcher(String.join("", shown(then, Round.BEFORE_DEAL)))
                .results()
                .forEach(seen -> unseen.remove(Card.parse(seen.group(1))));
        List<Card> others = new ArrayList<>(unseen);
        Collections.shuffle(others, random);
        int dealt = played instanceof GwangpalgiRound ? 2 : 1;
        return Lists.tabulate(
                shuffles.size(),
                i -> i >= dealt
                        ? shuffles.get(i)
                        : Deck.of(Lists.map(
                                shuffles.get(i).toList(),
                                card -> unseen.contains(card) ? others.get(unseen.indexOf(card)) : card)));
    }

    /** Often one at which a secret is at stake: the opening, or the moment before a claim. */
    private int anyPoint(Random random) {
        List<Integer> secrets = IntStream.range(0, played.moveCount())
                .filter(count -> RoomParts.of(played.rules()).isAtOpening(played.at(count))
                        || made.get(count).endsWith(" ppong"))
                .boxed()
                .toList();
        return secrets.isEmpty() || random.nextInt(3) == 0
                ? random.nextInt(played.moveCount() + 1)
                : secrets.get(random.nextInt(secrets.size()));
    }

    private boolean take(Step step) {
        List<String> refusals = new ArrayList<>();
        for (int twin = 0; twin < 2; twin++) {
            try {
                rooms[twin] = step.input().apply(rooms[twin]);
                refusals.add("");
            } catch (HwatuException refused) {
                refusals.add(refused.getMessage());
            }
        }
        if (step.sender() == viewer) {
            assertThat(refusals.get(0)).as("twins give the same refusals").isEqualTo(refusals.get(1));
        }
        boolean goesOn = tellAlike();
        if (goesOn && refusals.get(0).isEmpty() != refusals.get(1).isEmpty()) {
            happenings.count(
                    played instanceof PpongRound
                            ? "twins: a private claim in only one"
                            : "twins: a private answer in only one");
        }
        return goesOn;
    }

    /** Returns whether they are still twins. */
    private boolean tellAlike() {
        Round<?> one = Rooms.round(rooms[0]);
        Round<?> other = Rooms.round(rooms[1]);
        if (one.isOver()
                || other.isOver()
                || !one.history().equals(other.history())
                || !shown(one, movesCompared).equals(shown(other, movesCompared))) {
            return false;
        }
        movesCompared = one.moveCount();
        List<String> sent = sent(rooms[0]);
        assertThat(sent).as("twins give the same messages").isEqualTo(sent(rooms[1]));
        assertThat(rooms[0].deadline()).as("twins have the same deadline").isEqualTo(rooms[1].deadline());
        lastNumber += sent.size();
        sent.forEach(message -> happenings.count("twins: a message compared"));
        return true;
    }

    private List<String> shown(Round<?> round, int since) {
        List<? extends Event> events =
                viewer == Round.NO_SEAT ? round.spectatorEventsSince(since) : round.eventsForSince(viewer, since);
        return events.stream()
                .map(Json::of)
                .filter(event -> !event.contains("\"asked\""))
                .toList();
    }

    private List<String> sent(Room room) {
        String added = flaw == Flaw.LEAK ? " waiting for " + Rooms.round(room).seatToMove() : "";
        return Lists.map(
                room.messagesFor(viewer, lastNumber),
                message -> message.toJson()
                                .replace(message.commitment().orElseThrow().toString(), "")
                        + added);
    }

    private Room withTheSameStandInMoves(Room room) {
        return room.withGoStopStandIn(new GoStopBot() {
                    @Override
                    public GoStopMove choose(GoStopView view) {
                        return asPlayed(view);
                    }

                    @Override
                    public GoStopMove choose(GwangpalgiView view) {
                        return asPlayed(view);
                    }
                })
                .withPpongStandIn(new PpongBot() {
                    @Override
                    public PpongMove choose(PpongView view) {
                        return asPlayed(view);
                    }

                    @Override
                    public boolean claims(PpongView view) {
                        return madeAt(view).equals(view.viewer().getAsInt() + " ppong");
                    }
                });
    }

    private String madeAt(View<?> view) {
        return view.moveCount() < played.moveCount() ? made.get(view.moveCount()) : "";
    }

    private <M extends Move> M asPlayed(View<M> view) {
        String next = madeAt(view);
        return view.legalMoves().stream()
                .filter(move -> next.endsWith(" " + move))
                .findFirst()
                .orElse(view.legalMoves().get(0));
    }
}
