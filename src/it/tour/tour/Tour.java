package tour;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.hwatu.bot.GoStopBots;
import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.bot.RankedMove;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.HwatuException;
import io.github.hwatu.game.Event;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.View;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Bill;
import io.github.hwatu.gostop.score.ScoreCalculator;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.gostop.score.Win;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.room.Message;
import io.github.hwatu.room.Room;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.Games;
import io.github.hwatu.text.Json;
import io.github.hwatu.text.Records;
import io.github.hwatu.text.RoundRecord;
import io.github.hwatu.text.Salt;
import io.github.hwatu.text.Sheets;
import io.github.hwatu.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;

/**
 * Uses every part of the library from seeds, and writes down all that it gives. Each runtime that the library is meant
 * for must write exactly what the JVM does.
 */
public final class Tour {
    private static final int ROUNDS = 3;

    private final StringBuilder out = new StringBuilder();

    private Tour() {}

    /** A source that gives every runtime the same secrets. */
    private static final class Counting extends SecureRandom {
        private static final long serialVersionUID = 1L;
        private byte next;

        @Override
        public void nextBytes(byte[] bytes) {
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = next++;
            }
        }
    }

    public static void main(String[] arguments) {
        System.out.print(inAscii());
    }

    static String inAscii() {
        return escaped(new Tour().run());
    }

    /** With all but plain ASCII escaped, so that no encoding on the way can hide a difference or make one. */
    static String escaped(String text) {
        StringBuilder ascii = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            ascii.append(c <= '~' && "<>&%".indexOf(c) < 0 ? String.valueOf(c) : "%" + Integer.toHexString(c));
        }
        return ascii.toString();
    }

    private void line(String text) {
        out.append(text).append('\n');
    }

    private String run() {
        for (Rules rules : List.of(
                GoStopRules.matgoRoom(),
                GoStopRules.goStop(),
                GwangpalgiRules.forPlayers(5),
                PpongRules.forPlayers(4))) {
            Match<?> match = Games.match(rules);
            for (long seed = 1; seed <= ROUNDS; seed++) {
                match = playOut(match.deal(seed));
                describe(match.round().get());
            }
            line(Records.readMatch(Records.writeSealed(match)).totals().toString());
            hostARoom(rules);
        }
        think();
        readWhatPeopleType();
        readBytes();
        line("The tour is over.");
        return out.toString();
    }

    private Match<?> playOut(Match<?> dealt) {
        Match<?> match = dealt;
        for (Round<?> round = match.round().get();
                !round.isOver();
                round = match.round().get()) {
            String json = Json.of(round.viewFor(round.seatToMove()));
            line(json);
            match = match.apply(round.seatToMove(), choose(Json.readView(json)).toString());
        }
        return match;
    }

    private static Move choose(View<?> view) {
        if (view instanceof PpongView ppong) {
            return PpongBots.expert(1).choose(ppong);
        }
        return view instanceof GwangpalgiView table
                ? GoStopBots.quick().choose(table)
                : GoStopBots.quick().choose((GoStopView) view);
    }

    private void describe(Round<?> over) {
        Salt salt = Salt.random(new Counting());
        for (Event event : Json.readEvents(over.rules(), Json.ofEvents(over.eventsForSince(0, Round.BEFORE_DEAL)))) {
            line(Wording.korean().describe(event) + " / " + Wording.english().describe(event));
        }
        line(Json.of(over.result().get()));
        line(Records.writeSealed(RoundRecord.of(over).withSalt(salt).withTag("table", "설날 #1")));
        line(Commitment.of(over, salt).toString());
        if (over instanceof GoStopRound round) {
            line(Wording.korean().receipt(round.result().get()));
        }
    }

    private void hostARoom(Rules rules) {
        Room room = Room.of(rules)
                .commit(new Counting(), 0)
                .addText(0, "복", 1)
                .deal(2)
                .playOut(3);
        List<Message> messages = new ArrayList<>();
        for (Message message : Room.restore(room.journal()).messagesFor(0, 0)) {
            messages.add(Message.fromJson(message.toJson()));
        }
        Message end = messages.get(messages.size() - 1);
        line(room.journal() + end.toJson());
        line("fair " + end.commitment().get().matches(end.record().get(), "복") + ", as shown "
                + end.recordMatches(messages));
        line("dealt by chance "
                + Room.of(rules).deal(new SecureRandom(), 0).round().isPresent());
    }

    private void think() {
        GoStopView view =
                GoStopMatch.of(GoStopRules.matgo()).deal(3L).round().get().viewFor(0);
        for (RankedMove ranked : GoStopBots.expert(1).withEffort(200).rank(view)) {
            line(ranked.move() + " " + Double.doubleToLongBits(ranked.net().mean()) + " " + ranked.net());
        }
        for (int level = 1; level <= 4; level++) {
            line(GoStopBots.level(level, 1).choose(view).toString());
        }
    }

    private void readBytes() {
        String sheet = "\uFEFF맞고 점당 100\n사람 엄마 아빠\n엄마 7점, 아빠 피박";
        for (Charset encoding : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
            readBytes(sheet.getBytes(encoding), encoding);
        }
        byte[] broken = sheet.getBytes(UTF_8);
        broken[broken.length - 1] = (byte) 0xFF;
        readBytes(broken, UTF_8);
    }

    private void readBytes(byte[] bytes, Charset encoding) {
        try {
            line(Json.of(Sheets.read(new ByteArrayInputStream(bytes), encoding)));
        } catch (HwatuException | IOException refusal) {
            line("refused: " + refusal.getMessage());
        }
    }

    private void readWhatPeopleType() {
        // The first card is 비광, decomposed as macOS has it.
        CardSet winner = CardSet.parse("\u1107\u1175\u1100\u116A\u11BC 똥광 3G ８Ｇ 2Y 4Y 8Y");
        Bill bill = ScoreCalculator.of(GoStopRules.matgo())
                .bill(Win.of(winner, CardSet.parse("1Q 2Q")).withNagari(1))
                .withStakes(Stakes.of(1_000));
        line(Wording.english().receipt(Json.readBill(Json.of(bill))));
        Sheet sheet = Sheets.read("고스톱 점당 100\n사람 엄마 아빠 이모\n엄마 5점 1고, 아빠 피박, 이모\n나가리\n밥 먹고\n이모 7점 흔들기");
        line(Wording.korean().table(sheet) + Json.of(sheet));
        try {
            Records.read("hwatu 1\ngame matgo\nrule pibak-limt 6");
        } catch (HwatuException refusal) {
            line(refusal.getMessage() + " / " + refusal.koreanMessage());
        }
    }
}
