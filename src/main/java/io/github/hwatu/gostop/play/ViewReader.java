package io.github.hwatu.gostop.play;

import static java.util.Objects.requireNonNull;

import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.mask.Masks;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.support.CardReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.internal.Chain;
import io.github.hwatu.internal.Lists;
import java.util.List;

/**
 * Makes a view again from its parts. A view can be true just when some position has it, so this makes up the hidden
 * cards, checks the whole as any position is checked, and takes the view from that.
 */
final class ViewReader {
    private final GoStopRules rules;
    private final Node view;
    private final int players;
    private final CardReader cards;
    private final State state;

    ViewReader(GoStopRules rules, Node view) {
        this.rules = rules;
        this.view = view;
        this.players = rules.players();
        this.cards = new CardReader(rules.deck());
        this.state =
                new State(new RoundConstants(rules, GoStopReader.start(view, rules, players), RoundConstants.NO_CARDS));
    }

    GoStopView read() {
        int viewer = view.get("viewer").seatOrNone(players);
        int moveCount = view.get("moveCount").number(0, state.start().step());
        boolean isOpening = view.get("result").isAbsent()
                && view.get("seatToMove").isAbsent()
                && view.get("question").isAbsent();
        if (viewer != Round.NO_SEAT) {
            state.setHand(viewer, cards.mask(view.get("hand")));
        }
        readWhatIsAsked(isOpening, viewer);
        readTheFloor();
        readTheCalls();
        List<? extends Node> seats = view.get("seats").items(players, players);
        int[] handSizes = new int[players];
        for (int seat = 0; seat < players; seat++) {
            handSizes[seat] = seats.get(seat).get("handSize").number(0, rules.handSize());
            readSeat(seat, seats.get(seat));
        }
        view.get("stockSize").number(0, rules.deck().size());
        State whole = new MadeUpCards(state, viewer, handSizes, cards.left()).deal();
        try {
            new PositionCheck(whole).run();
        } catch (HwatuException refusal) {
            throw blamedFor(refusal.code()).refused(refusal);
        }
        GoStopView read = new GoStopView(new GoStopPosition(whole), viewer, moveCount);
        view.get("seatToMove").requireFit(!isOpening || OpeningMask.fits(read));
        return isOpening ? read.duringOpening() : read;
    }

    private void readWhatIsAsked(boolean isOpening, int viewer) {
        Node result = view.get("result");
        if (isOpening) {
            State asked = OpeningMask.takeOff(state, viewer);
            state.ask(asked.mover, requireNonNull(asked.question));
        } else if (result.isAbsent()) {
            state.ask(view.get("seatToMove").seat(players), view.get("question").kind(GoStopQuestion.values()));
        } else {
            Ending ending = new ResultReader(rules, result).ending();
            state.end(ending.kind, ending.by);
        }
        state.piOwed = view.get("piOwed").number(0, PositionCheck.mostPiOwed(rules));
    }

    private void readTheFloor() {
        Node floor = view.get("floor");
        CardSet faceUp = cards.set(floor);
        List<PpeokStack> stacks = Lists.map(view.get("stacks").items(0, 12), this::stack);
        floor.check(() -> Floor.of(faceUp));
        Floor whole = view.get("stacks").checked(() -> Floor.of(faceUp, stacks));
        view.get("stacks").check(() -> whole.requireFits(rules));
        state.floor = Masks.of(faceUp);
        state.stacks = whole.stacks();
        state.flipped = view.get("flipped").optional(cards::card).orElse(null);
    }

    private PpeokStack stack(Node stack) {
        PpeokStack plain = PpeokStack.of(
                stack.get("month").number(1, 12), stack.get("owner").seat(players));
        Node buried = stack.get("buried");
        return buried.checked(() -> plain.withBuried(cards.set(buried)));
    }

    private void readTheCalls() {
        state.goCalls = Chain.of(view.get("goCalls").seats(players, 0, players * rules.handSize()));

        view.get("gukjinForGood")
                .optionalKind(GukjinPlacement.values())
                .ifPresent(placement -> state.houseState = state.houseState.withGukjin(placement));
        view.get("shodang")
                .optional(this::shodang)
                .ifPresent(shodang -> state.houseState = state.houseState.withShodang(shodang));
    }

    private Shodang shodang(Node node) {
        List<Integer> accepted = node.get("accepted").seats(players, 0, 2);
        int answers = accepted.size()
                + node.get("refused").seats(players, 0, 2 - accepted.size()).size();
        int caller = node.get("caller").seat(players);
        Shodang shodang = node.checked(() -> Shodang.of(caller, new CardReader(rules.deck()).set(node.get("cards"))));
        for (int answer = 0; answer < answers; answer++) {
            shodang = accepted.contains(shodang.nextSeat()) ? shodang.withAcceptance() : shodang.withRefusal();
        }
        return shodang;
    }

    private void readSeat(int seat, Node node) {
        state.setPile(seat, cards.mask(node.get("pile")));
        state.setCounts(
                seat,
                SeatCounts.NONE
                        .withFlips(node.get("flipsLeft").number(0, rules.handSize()))
                        .withBombs(node.get("bombs").number(0, rules.handSize()))
                        .withPpeoks(node.get("ppeoks").number(0, Referee.PPEOKS_TO_WIN))
                        .withPointsAtGo(node.get("pointsAtLastGo").number(0, PositionCheck.mostPoints(rules)))
                        .withBonus(node.get("openingBonus").number(0, ResultReader.mostBonus(rules)))
                        .withShown(new CardReader(rules.deck()).mask(node.get("shown"))));
        state.houseState = state.houseState.withRun(seat, node.get("heodangRun").number(0, Referee.TURNS_FOR_HEODANG));
    }

    /** Most faults of a position lie among the counts of its seats, and their sentences name the seat. */
    private Node blamedFor(String code) {
        return view.get(
                switch (code) {
                    case "position-stock-size" -> "stockSize";
                    case "position-wrong-question" -> "question";
                    case "position-wrong-ending", "position-floor-four" -> "result";
                    case "position-stray-flip" -> "flipped";
                    case "position-gukjin" -> "gukjinForGood";
                    case "position-shodang" -> "shodang";
                    case "floor-has-four" -> "floor";
                    default -> "seats";
                });
    }
}
