package io.github.hwatu.cli.play;

import io.github.hwatu.bot.GoStopBot;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardKind;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.GoStopCommandPart;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.gostop.play.Board;
import io.github.hwatu.gostop.play.Cue;
import io.github.hwatu.gostop.play.CueKind;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.PpeokStack;
import io.github.hwatu.gostop.rules.OwnSet;
import io.github.hwatu.gostop.score.GukjinPlacement;
import io.github.hwatu.gostop.score.PileCounts;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.text.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** 맞고 and 고스톱 in the terminal. */
final class GoStopPractice implements Practice<GoStopMove> {

    static final List<String> OPPONENTS = Practice.withLevels("expert", "quick", "greedy", "random");

    private static final int MARGIN = 10;

    private final GoStopBot opponent;
    private final CardFaces faces;
    private final Terminal terminal;
    private GoStopRound round;

    GoStopPractice(GoStopRound round, String opponent, long seed, CardFaces faces) {
        this.round = round;
        this.faces = faces;

        this.terminal = faces.terminal;
        this.opponent = switch (opponent) {
            case "random" -> GoStopBots.random(seed);
            case "greedy" -> GoStopBots.greedy();
            case "quick" -> GoStopBots.quick();
            case "expert" -> GoStopBots.expert(seed);
            default -> GoStopBots.level(Practice.levelOf(opponent), seed);
        };
    }

    @Override
    public GoStopRound round() {
        return round;
    }

    @Override
    public void apply(int seat, GoStopMove move) {
        round = round.apply(seat, move);
    }

    @Override
    public void goBackTo(int moveCount) {
        round = round.at(moveCount);
    }

    @Override
    public void deal(long seed) {
        round = GoStopMatch.of(round.rules(), round.leader())
                .append(round)
                .deal(seed)
                .round()
                .get();
    }

    /** The table shows the points, so they are not called out. */
    @Override
    public List<String> cues(Wording wording) {
        GoStopView before = round.at(Math.max(0, round.moveCount() - 1)).viewFor(YOU);
        return Cue.between(before, round.viewFor(YOU)).stream()
                .filter(cue -> cue.kind() != CueKind.POINTS)
                .map(wording::describe)
                .collect(Collectors.toList());
    }

    @Override
    public Lineup lineup() {
        return GoStopBots.lineup(Collections.nCopies(round.rules().players(), opponent))
                .withPerson(YOU);
    }

    @Override
    public GoStopMove moveWith(Card card) {
        return round.flipped().isPresent()
                ? GoStopMove.take(card)
                : card.isJoker() ? GoStopMove.joker(card) : GoStopMove.play(card);
    }

    @Override
    public void drawTable(List<String> names) {
        GoStopView view = round.viewFor(YOU);
        Board board = Board.of(view);
        view.mission()
                .ifPresent(mission ->
                        terminal.sentence("", faces.inLine(terminal.wording().describe(mission))));
        for (OwnSet set : view.rules().sets()) {
            String worth = set.factor() > 1 ? "×" + set.factor() : terminal.points(set.points());
            terminal.sentence(
                    "",
                    set.name() + " (" + worth + "): " + faces.inLine(set.cards().toString()));
        }
        if (view.pushes() > 0) {
            terminal.sentence(
                    "",
                    terminal.say(
                            "밀기 " + view.pushes() + "번: 한 번마다 두 배",
                            "Pushes standing: " + view.pushes() + ", and each doubles the win"));
        }
        for (int seat = 1; seat < names.size(); seat++) {
            drawSeat(view, seat, names.get(seat));
        }
        List<String> floor = view.floor().stream().map(faces::of).collect(Collectors.toList());
        row(terminal.say("바닥", "Floor"), floor.isEmpty() ? List.of("-") : floor);
        for (PpeokStack stack : view.stacks()) {
            CardSet cards = board.heaps().stream()
                    .filter(heap -> heap.first().month() == stack.month())
                    .findFirst()
                    .get();
            row(
                    "",
                    List.of(
                            terminal.say("뻑", "ppeok") + " (" + names.get(stack.owner()) + "):",
                            faces.inLine(cards.toString())));
        }
        view.flipped().ifPresent(card -> row(terminal.say("뒤집은 패", "Flipped"), List.of(faces.of(card))));
        drawSeat(view, YOU, names.get(YOU));
        row(
                terminal.say("손패", "Hand"),
                view.hand().stream()
                        .map(card -> !board.matches(card).isEmpty()
                                ? terminal.highlight("*" + faces.of(card))
                                : faces.of(card))
                        .collect(Collectors.toList()));
        terminal.sentence("", question(view));
    }

    private String question(GoStopView view) {
        return switch (view.question().get()) {
            case CHONGTONG -> terminal.say("총통! 같은 달 넉 장으로 바로 이길까요?", "Chongtong! Win at once with four of a month?");
            case TAKE -> terminal.say("뒤집은 패로 어느 패를 가져올까요?", "Which card does the flipped card take?");
            case GO_OR_STOP -> terminal.say("고? 스톱?", "Go or stop?");
            case GUKJIN -> terminal.say("국진을 열끗으로 둘까요, 쌍피로 쓸까요?", "Is gukjin a yeolkkeut, or two pi?");
            case SHODANG -> terminal.say("쇼당! 둘 다 받으면 나가리입니다.", "Shodang! If both accept, the round is nagari.");
            case TURN ->
                terminal.say("칠 차례입니다. *는 바닥과 맞는 패입니다.", "Your turn. A * marks a card that matches the floor.");
        };
    }

    private void drawSeat(GoStopView view, int seat, String name) {
        List<String> facts = new ArrayList<>(List.of(terminal.points(view.points(seat))));
        count(facts, seat == YOU ? 0 : view.handSize(seat), "손패", "in hand");
        count(facts, view.goes(seat), "고", "go");
        count(facts, view.shakes(seat), "흔들기", "shake");
        count(facts, view.bombs(seat), "폭탄", "bomb");
        count(facts, view.ppeoks(seat), "뻑", "ppeok");
        count(facts, view.flipsLeft(seat), "뒤집기", "flip-only");
        count(facts, view.heodangRun(seat), "못 먹은 차례", "without a capture");
        row(name, facts);
        boolean gukjinIsPi = view.gukjin().equals(Optional.of(GukjinPlacement.SSANGPI))
                && view.pile(seat).contains(Card.SEP_GUKJIN);
        CardSet pi = view.pile(seat).filter(card -> card.piWorth() > 0 || (gukjinIsPi && card == Card.SEP_GUKJIN));
        for (CardKind kind : EnumSet.range(CardKind.GWANG, CardKind.TTI)) {
            cards(
                    terminal.say(kind.koreanName(), kind.romanizedName()),
                    view.pile(seat).intersection(CardSet.ofKind(kind)).minus(pi));
        }
        cards(terminal.say("피 ", "pi ") + (PileCounts.of(pi).pi() + (gukjinIsPi ? 2 : 0)), pi);
        cards(terminal.say("보인 패", "shown"), seat == YOU ? CardSet.empty() : view.knownInHand(seat));
    }

    private void count(List<String> facts, int count, String korean, String english) {
        if (count > 0) {
            facts.add(terminal.say(korean + " " + count, count + " " + english));
        }
    }

    private void cards(String label, CardSet cards) {
        if (!cards.isEmpty()) {
            terminal.fill(
                    Terminal.pad("", MARGIN) + Terminal.pad(label, MARGIN),
                    Terminal.pad("", 2 * MARGIN),
                    cards.stream().map(card -> faces.inLine(card.toString())).collect(Collectors.toList()),
                    " ");
        }
    }

    private void row(String label, List<String> items) {
        terminal.fill(Terminal.pad(label, MARGIN), Terminal.pad("", MARGIN), items, "   ");
    }

    @Override
    public String label(GoStopMove move) {
        GoStopHints hints = GoStopHints.of(round.viewFor(YOU));
        String note = switch (move.kind()) {
            case STOP ->
                terminal.say("받을 점수: ", "win ")
                        + terminal.points(round.resultIfStopped(YOU).net(YOU));
            case GO -> terminal.say("더 크게 노리되, 지면 고박", "play on for more, and pay extra if you lose");
            case PUSH -> terminal.say("이번 판은 받지 않고 다음 판을 두 배로", "give up this win, and double the next");
            case GUKJIN ->
                terminal.points(ScoreCalculator.of(round.rules())
                        .points(round.pile(YOU), move.placement().get()));
            case SHODANG -> terminal.say("상대가 나는 패를 보이고 나가리를 청함", "show what they need, and offer nagari");
            case REFUSE -> terminal.say("받은 사람이 나면 두 몫을 냄", "pay for two if one who accepts wins");
            case PLAY, SHAKE, BOMB -> GoStopCommandPart.takes(hints.takes(move), faces);
            default -> "";
        };
        return note.isEmpty()
                ? GoStopCommandPart.name(move, faces)
                : Terminal.pad(GoStopCommandPart.name(move, faces), 22) + " " + note;
    }

    @Override
    public void hint(List<String> names) {
        new GoStopAdvice(round.viewFor(YOU), faces).print(names);
    }

    @Override
    public String receipt(Wording wording) {
        return wording.receipt(round.result().get());
    }
}
