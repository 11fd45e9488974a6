package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.Lineup;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.ppong.PpongCalculator;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongScore;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** 뽕 on the page. */
final class PpongPagePart implements PagePart {
    @Override
    public boolean isFor(Rules rules) {
        return rules instanceof PpongRules;
    }

    @Override
    public Optional<Rules> preset(Request request) {
        return switch (request.text("preset")) {
            case "ppong" -> Optional.of(PpongRules.forPlayers(request.number("players")));
            case "nairong" -> Optional.of(PpongRules.nairongPpong(request.number("players")));
            default -> Optional.empty();
        };
    }

    @Override
    public Lineup lineup(int level, long seed, int players, int effort, Caps caps) {
        return PpongBots.lineup(Collections.nCopies(players, PpongBots.level(level, seed)));
    }

    @Override
    public Fields scene(Fields scene, View<?> view, Speech voice) {
        return table(scene, (PpongView) view, voice);
    }

    private static Fields table(Fields scene, PpongView view, Speech voice) {
        view.openDiscard().ifPresent(card -> scene.put("open", card.toString()));
        return scene.put("game", "ppong")
                .put("leader", view.leader())
                .put("stock", view.stockSize())
                .cards("floor", view.discards())
                .objects("badges", List.of())
                .objects("ppeoks", List.of())
                .objects("seats", Scenes.seats(view), seat -> {
                    boolean isViewer = seat == view.viewer().getAsInt();
                    List<Fields> badges =
                            view.hasBagaji(seat) ? List.of(Scenes.badge(voice.say("바가지", "bagaji"), true)) : List.of();
                    Fields fields = Scenes.seat(
                            voice.who(seat),
                            isViewer ? view.hand() : List.of(),
                            view.handSize(seat),
                            view.pile(seat),
                            badges);
                    return isViewer
                            ? fields.put(
                                    "score",
                                    voice.say("합 ", "sum ")
                                            + PpongCalculator.of(view.rules()).sum(PpongHand.of(view.hand())))
                            : fields;
                });
    }

    @Override
    public Fields beat(Event event, Round<?> after, Speech voice) {
        PpongEvent own = (PpongEvent) event;
        return Beats.moving(own.from(), own.seat(), own.to(), own.seat(), own.count())
                .cards("cards", own.cards())
                .put("call", call(own, voice))
                .put("by", own.seat() == Round.NO_SEAT ? "" : voice.who(own.seat()))
                .put("look", own.kind().id());
    }

    private static String call(PpongEvent event, Speech voice) {
        return switch (event.kind()) {
            case CLAIMED -> voice.name(PpongMoveKind.PPONG);
            case BAGAJI_DECLARED -> voice.name(PpongReason.BAGAJI);
            case STOP -> voice.name(PpongMoveKind.STOP);
            default -> "";
        };
    }

    @Override
    public Kind kindOf(Event event) {
        return event.kind();
    }

    @Override
    public Fields choice(Fields choice, Move move, View<?> view, Speech voice) {
        PpongMove own = (PpongMove) move;
        String label = voice.name(own.kind()) + (own.declaresBagaji() ? voice.say(", 바가지 선언", " with bagaji") : "");
        return choice.put("label", label)
                .put("note", new PpongNotes((PpongView) view, voice).effect(own))
                .cards("cards", Choices.setOf(own.card()))
                .cards("takes", List.of());
    }

    @Override
    public List<Fields> advice(View<?> view, int effort, Caps caps, Speech voice) {
        return List.of(new PpongAdvice((PpongView) view, voice).best());
    }

    @Override
    public Fields outcome(Fields outcome, Round<?> round, Speech voice) {
        return scores(outcome, (PpongRound) round, voice);
    }

    /** The hands are shown, as they are at a table, since the scores are their sums. */
    private static Fields scores(Fields outcome, PpongRound round, Speech voice) {
        PpongResult result = round.result().get();
        List<Fields> seats = new ArrayList<>();
        for (PpongScore score : result.scores()) {
            String reason = score.combination().map(voice::name).orElse(voice.name(score.reason()));
            String note = score.penalty() == 0 ? reason : reason + " " + Speech.signed(score.penalty());
            seats.add(Outcomes.seat(
                    voice.who(seats.size()), Speech.grouped(score.points()), note, round.hand(seats.size())));
        }
        return outcome.put("headline", headline(result, voice))
                .objects("seats", seats)
                .objects("receipts", List.of())
                .texts("notes", List.of());
    }

    /** A 바가지 is named with the seat that pays for it, and not with the one that went out. */
    private static String headline(PpongResult result, Speech voice) {
        String kind = voice.name(result.kind());
        if (!result.endedBy().isPresent()) {
            return kind;
        }
        String ender = voice.who(result.endedBy().getAsInt());
        if (result.kind() != PpongResultKind.BAGAJI) {
            return ender + ": " + kind;
        }
        String payer = voice.who(result.discarder().getAsInt());
        return voice.say(
                "손 턴 사람: " + ender + ", 바가지 쓴 사람: " + payer, ender + " went out, and " + payer + " took the bagaji");
    }

    @Override
    public String roundNumber(Match<?> match) {
        return match.rounds().size() + "/" + ((PpongMatch) match).length();
    }

    @Override
    public Fields standing(Fields frame, Match<?> match, List<? extends Move> moves, Speech voice) {
        PpongMatch own = (PpongMatch) match;
        if (own.isOver()) {
            frame.texts("places", own.places(), Object::toString);
        }
        return frame.texts("totals", own.totals(), Speech::grouped);
    }

    @Override
    public Match<?> rewound(Match<?> match, int moveCount) {
        PpongMatch own = (PpongMatch) match;
        PpongMatch again =
                PpongMatch.of(own.rules(), own.length(), own.rounds().get(0).leader());
        for (PpongRound round : own.rounds().subList(0, own.rounds().size() - 1)) {
            again = again.append(round);
        }
        return again.append(own.round().get().at(moveCount));
    }

    @Override
    public Optional<Fields> sheet(Fields table, Sheet sheet, Speech voice) {
        return sheet instanceof PpongSheet own ? Optional.of(rows(table, own)) : Optional.empty();
    }

    private static Fields rows(Fields table, PpongSheet sheet) {
        Set<Long> doubtful = Settling.doubtful(sheet);
        List<List<Long>> rounds = sheet.rounds();
        List<Long> lines = sheet.lines();
        return table.objects(
                        "rows",
                        IntStream.range(0, rounds.size()).boxed().collect(Collectors.toList()),
                        round -> new Fields()
                                .put("label", "")
                                .put("line", lines.get(round))
                                .put(
                                        "entry",
                                        new Fields()
                                                .put("kind", "scores")
                                                .texts("scores", rounds.get(round), String::valueOf))
                                .put("isRound", true)
                                .texts("figures", rounds.get(round), Speech::grouped)
                                .put("isCapped", false)
                                .put("isDoubtful", doubtful.contains(lines.get(round))))
                .texts("totals", sheet.totals(), Speech::grouped)
                .texts("places", sheet.places(), Object::toString);
    }
}
