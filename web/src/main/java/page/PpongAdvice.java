package page;

import io.github.hwatu.bot.PpongBot;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.ppong.PpongHand;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongView;
import java.util.ArrayList;
import java.util.List;

/** The expert's move in 뽕, with a reason. The expert gives none, so each is a fact of the view that it weighs. */
final class PpongAdvice {
    private final PpongView view;
    private final Speech voice;
    private final PpongNotes notes;

    PpongAdvice(PpongView view, Speech voice) {
        this.view = view;
        this.voice = voice;
        this.notes = new PpongNotes(view, voice);
    }

    Fields best() {
        PpongBot expert = PpongBots.expert(0);
        if (view.seatToMove() != Playing.YOU && !expert.claims(view)) {
            return Choices.pass(voice).put("why", againstTheClaim());
        }
        PpongMove move = expert.choose(view);
        return Choices.of(move, view, voice).put("why", why(move));
    }

    private String why(PpongMove move) {
        int sum = notes.sum(view.hand());
        return switch (move.kind()) {
            case PPONG, SHOW ->
                notes.after(move).isOver()
                        ? voice.say("지금 끝내면 남들은 손에 든 합을 그대로 받습니다.", "End it now, and the others score what they hold.")
                        : voice.say(
                                "뽕을 하면 손패가 줄어 나기 쉬워집니다. 지금 합은 " + sum + "입니다.",
                                "A smaller hand goes out sooner. Your sum is " + sum + " now.");
            case STOP ->
                voice.say(
                        "합이 " + sum + "이면 실패할 위험을 무릅쓸 만큼 낮습니다.",
                        "A sum of " + sum + " is low enough to be worth the risk.");
            case DISCARD -> String.join(" ", forTheDiscard(move));
            default -> forTheDraw(sum);
        };
    }

    private String againstTheClaim() {
        int month = view.openDiscard().get().month();
        return voice.say(
                month + "월 석 장은 합에 들지 않는데, 뽕을 하면 깨집니다.",
                "Your three of month " + month + " count nothing, and a claim would break them up.");
    }

    private String forTheDraw(int sum) {
        if (view.legalMoves().contains(PpongMove.ppong())) {
            return againstTheClaim();
        }
        if (view.legalMoves().contains(PpongMove.stop())) {
            String penalty = Speech.signed(view.rules().failedStopPenalty());
            return voice.say(
                    "합이 " + sum + " 이하인 사람이 또 있을 수 있고, 스톱에 실패하면 " + penalty + "점입니다.",
                    "Somebody may well have " + sum + " or less, and a failed stop costs " + penalty + ".");
        }
        return voice.say("지금은 뽕도 스톱도 할 수 없습니다.", "You can neither claim nor stop now.");
    }

    private List<String> forTheDiscard(PpongMove move) {
        List<String> reasons = new ArrayList<>();
        List<Card> kept = notes.after(move).hand(Playing.YOU);
        boolean isLowest = view.legalMoves().stream()
                .filter(other -> other.kind() == PpongMoveKind.DISCARD)
                .allMatch(other -> notes.sum(notes.after(other).hand(Playing.YOU)) >= notes.sum(kept));
        if (isLowest) {
            reasons.add(voice.say("합을 가장 낮게 남깁니다.", "No discard leaves less."));
        }
        for (int month = 1; month <= 12; month++) {
            if (PpongHand.of(kept).count(month) % 3 == 2 && unseen(month) > 0) {
                reasons.add(voice.say(
                        month + "월 짝을 지킵니다(안 보인 패 " + unseen(month) + "장).",
                        "It keeps the pair of month " + month + ", with " + unseen(month) + " more unseen."));
            }
        }
        boolean isAwaited = Scenes.seats(view).stream().anyMatch(seat -> seat != Playing.YOU && view.hasBagaji(seat));
        if (isAwaited || reasons.isEmpty()) {
            int month = move.card().get().month();
            reasons.add(voice.say(
                    "바가지 위험도 따졌습니다. 안 보인 " + month + "월은 " + unseen(month) + "장입니다.",
                    "It allows for the risk of a bagaji, with " + unseen(month) + " of month " + month + " unseen."));
        }
        return reasons;
    }

    private long unseen(int month) {
        return view.unseen().stream().filter(card -> card.month() == month).count();
    }
}
