package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.GoStopHints;
import io.github.hwatu.bot.Sampler;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GobakRule;
import io.github.hwatu.gostop.score.ScoreCalculator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a move of 맞고, 고스톱 or 광팔기 will do, and what the expert makes of it, in words. */
final class GoStopNotes {
    private static final int HINTED_MOVES = 3;

    private GoStopNotes() {}

    /** It is empty for a move that the cards themselves explain. */
    static String effect(GoStopMove move, View<?> view, Speech voice) {
        Optional<GoStopView> play = GoStopPagePart.play(view);
        return switch (move.kind()) {
            case GO ->
                play.get().rules().gobak() == GobakRule.OFF
                        ? voice.say("더 크게 노립니다", "Play on for more")
                        : voice.say("더 크게 노리되, 남이 먼저 나면 고박", "Play on for more, at the risk of gobak");
            case PUSH -> {
                GoStopResult pushed = Sampler.sample(play.get(), 0)
                        .apply(play.get().seatToMove(), move)
                        .result()
                        .get();
                long factor =
                        ScoreCalculator.of(play.get().rules()).standingFactor(pushed.nextNagari(), pushed.nextPushes());
                yield voice.say("이번 판은 받지 않고, 다음 판을 " + factor + "배로", "Give up this win. The next is ×" + factor);
            }
            case GUKJIN -> {
                int points = ScoreCalculator.of(play.get().rules())
                        .points(
                                play.get().pile(play.get().seatToMove()),
                                move.placement().get());
                yield voice.say("내 점수: ", "You then have ") + voice.points(points);
            }
            case CHONGTONG -> voice.say("바로 이깁니다", "Win at once");
            case SHAKE -> voice.say("패를 보이고, 이기면 두 배", "Show them, and double a win");
            case SHODANG -> voice.say("둘 다 받으면 나가리", "Nagari if both accept");
            case REFUSE -> voice.say("받은 사람이 나면 두 몫을 냅니다", "Pay for two if one who accepts wins");
            case JOIN -> voice.say("이번 판을 칩니다", "Play this round");
            case FOLD -> voice.say("이번 판은 쉽니다", "Sit this round out");
            default -> "";
        };
    }

    static List<Fields> advice(View<?> view, int effort, Caps caps, Speech voice) {
        if (!(view instanceof GwangpalgiView table)) {
            return ranked(GoStopHints.of((GoStopView) view).withCaps(caps).withEffort(effort), voice);
        }
        if (!table.play().isPresent()) {
            return List.of(Choices.of(GoStopBots.quick(caps).choose(table), view, voice));
        }
        List<Integer> seats = table.playing();
        Caps inPlay = Caps.of(seats.size(), (payer, payee) -> caps.most(seats.get(payer), seats.get(payee)));
        return advice(table.play().get(), effort, inPlay, voice.among(seats));
    }

    private static List<Fields> ranked(GoStopHints hints, Speech voice) {
        return hints.ranking().stream()
                .limit(HINTED_MOVES)
                .map(ranked -> {
                    String chance = voice.wording.percent(ranked.chanceOfWinning());
                    String points = (ranked.net().mean() >= 0.05 ? "+" : "")
                            + Speech.tenths(ranked.net().mean());
                    return Choices.of(ranked.move(), hints.view(), voice)
                            .put(
                                    "odds",
                                    voice.say(
                                            "이길 확률 " + chance + ", 기대 점수 " + points,
                                            chance + " to win; expect " + points + " points"))
                            .put("why", voice.reasons(ranked.reasons()));
                })
                .collect(Collectors.toList());
    }
}
