package io.github.hwatu.cli.play;

import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.PpongCommandPart;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** 뽕 in the terminal. Claims count as simultaneous, so the person is never hurried. */
final class PpongPractice implements Practice<PpongMove> {
    private static final int MARGIN = 10;
    private static final int DISCARDS_SHOWN = 12;

    private final PpongBot opponent;
    private final CardFaces faces;
    private final Terminal terminal;
    private PpongRound round;

    PpongPractice(PpongRound round, String opponent, long seed, CardFaces faces) {
        this.round = round;
        this.faces = faces;
        this.terminal = faces.terminal;
        this.opponent = switch (opponent) {
            case "random" -> PpongBots.random(seed);
            case "expert" -> PpongBots.expert(seed);
            default -> PpongBots.level(Practice.levelOf(opponent), seed);
        };
    }

    @Override
    public PpongRound round() {
        return round;
    }

    @Override
    public void apply(int seat, PpongMove move) {
        round = round.apply(seat, move);
    }

    @Override
    public void goBackTo(int moveCount) {
        round = round.at(moveCount);
    }

    @Override
    public void deal(long seed) {
        round = PpongRound.deal(
                round.rules(),
                round.rules().deck().shuffled(seed),
                round.nextStart().get());
    }

    @Override
    public Lineup lineup() {
        return PpongBots.lineup(Collections.nCopies(round.rules().players(), opponent))
                .withPerson(YOU);
    }

    @Override
    public PpongMove moveWith(Card card) {
        return PpongMove.discard(card);
    }

    @Override
    public void drawTable(List<String> names) {
        PpongView view = round.viewFor(YOU);
        for (int seat = 1; seat < names.size(); seat++) {
            drawSeat(
                    view,
                    seat,
                    names.get(seat),
                    terminal.say("손패 " + view.handSize(seat), view.handSize(seat) + " in hand"));
        }
        List<Card> discards = view.discards();
        row(
                terminal.say("버린 패", "Discards"),
                codes(discards.subList(Math.max(0, discards.size() - DISCARDS_SHOWN), discards.size())));
        row(terminal.say("더미", "Stock"), List.of(String.valueOf(view.stockSize())));
        drawSeat(
                view,
                YOU,
                names.get(YOU),
                terminal.say("손패 합 ", "hand sum ")
                        + PpongCalculator.of(view.rules()).sum(PpongHand.of(view.hand())));
        int open = view.legalMoves().contains(PpongMove.ppong())
                ? view.openDiscard().get().month()
                : 0;
        row(
                terminal.say("손패", "Hand"),
                view.hand().stream()
                        .map(card -> card.month() == open ? terminal.highlight("*" + faces.of(card)) : faces.of(card))
                        .collect(Collectors.toList()));
    }

    private void drawSeat(PpongView view, int seat, String name, String hand) {
        List<String> facts = new ArrayList<>(List.of(hand));
        if (!view.pile(seat).isEmpty()) {
            facts.add(terminal.say("뽕: ", "claimed: ")
                    + faces.inLine(view.pile(seat).get(0).toString()) + " ×3");
        }
        if (view.hasBagaji(seat)) {
            facts.add(terminal.highlight(terminal.say("바가지!", "bagaji!")));
        }
        row(name, facts);
    }

    private List<String> codes(List<Card> cards) {
        return cards.stream().map(card -> faces.inLine(card.toString())).collect(Collectors.toList());
    }

    private void row(String label, List<String> items) {
        terminal.fill(Terminal.pad(label, MARGIN), Terminal.pad("", MARGIN), items, "  ");
    }

    @Override
    public String label(PpongMove move) {
        String note = switch (move.kind()) {
            case PPONG -> terminal.say(": 버려진 패와 내 두 장을 내려놓음", ": claim the discard, and lay down your pair");
            case STOP -> terminal.say(": 손패 합이 가장 낮아야 함", ": your hand sum must be the lowest");
            default -> "";
        };
        return new PpongCommandPart().inFull(move, faces) + note;
    }

    @Override
    public void hint(List<String> names) {
        PpongView view = round.viewFor(YOU);
        PpongBot expert = PpongBots.expert(0);
        if (view.seatToMove() != YOU && !expert.claims(view)) {
            terminal.sentence("  ", terminal.say("통과하세요.", "Pass."));
            return;
        }
        PpongMove move = expert.choose(view);
        terminal.sentence("  " + (view.legalMoves().indexOf(move) + 1) + ") ", label(move));
    }

    @Override
    public String receipt(Wording wording) {
        PpongResult result = round.result().get();
        return wording.receipt(result.scores()) + wording.describe(result);
    }
}
