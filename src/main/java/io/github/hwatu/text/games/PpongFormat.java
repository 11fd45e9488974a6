package io.github.hwatu.text.games;

import io.github.hwatu.catalog.PpongGame;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.ppong.Combination;
import io.github.hwatu.ppong.InternalPpongReaders;
import io.github.hwatu.ppong.PpongEvent;
import io.github.hwatu.ppong.PpongMatch;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongMoveKind;
import io.github.hwatu.ppong.PpongQuestion;
import io.github.hwatu.ppong.PpongReason;
import io.github.hwatu.ppong.PpongResult;
import io.github.hwatu.ppong.PpongResultKind;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongView;
import io.github.hwatu.table.PpongSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.PpongReceipt;
import io.github.hwatu.text.words.PpongSheetTable;
import io.github.hwatu.text.words.ReceiptWriter;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.stream.Stream;

/** The format of 뽕. */
final class PpongFormat extends Format<PpongRules, PpongRound, PpongMatch> {
    /** Version 1 had tables of four, and larger ones only with two decks. */
    private static final int FEWEST_IN_VERSION_1 = 4;

    PpongFormat() {
        super(PpongGame.PPONG);
    }

    @Override
    PpongRules withDecks(PpongRules rules, Node decks) {
        return decks.checked(() -> rules.withDecks(decks.count()));
    }

    @Override
    int versionFor(PpongRules rules) {
        boolean isInVersion1 =
                rules.players() == FEWEST_IN_VERSION_1 || (rules.players() > FEWEST_IN_VERSION_1 && rules.decks() == 2);
        return isInVersion1 ? StartLines.versionFor(rules, "four-alike", "triples-count", "next-leader") : 2;
    }

    @Override
    Glossary glossary() {
        return PpongReceipt.GLOSSARY;
    }

    @Override
    List<Form<?>> forms() {
        return List.of(
                new Form<>(PpongMove.class, PpongJson::move),
                new Form<>(PpongView.class, PpongJson::view),
                new Form<>(PpongEvent.class, PpongJson::event, PpongWords::event),
                new Form<>(PpongResult.class, PpongJson::result, PpongWords::result),
                new Form<>(PpongSheet.class, PpongJson::sheet, PpongSheetTable::headings));
    }

    @Override
    void writeSheet(Sheet sheet, SheetTable table) {
        if (sheet instanceof PpongSheet scores) {
            PpongSheetTable.write(scores, table);
        }
    }

    @Override
    GameReader<PpongRules> reader() {
        return InternalPpongReaders.PPONG;
    }

    @Override
    Stream<Kind[]> derivedKinds() {
        return Stream.of(
                PpongMoveKind.values(),
                PpongResultKind.values(),
                PpongQuestion.values(),
                Combination.values(),
                PpongReason.values());
    }

    @Override
    void requireKnownKinds(Node move) {
        move.get("kind").kind(PpongMoveKind.values());
    }

    @Override
    public int lengthOfAView() {
        return 512;
    }

    @Override
    public void writeReceipt(Voice voice, Result result, ReceiptWriter out) {
        PpongReceipt.write(voice, ((PpongResult) result).scores(), out);
    }

    @Override
    List<String> keys() {
        return Lists.concat(PpongLines.DEAL_KEYS, PpongLines.POSITION_KEYS);
    }

    @Override
    public PpongRound readStart(Block record) {
        return PpongLines.read(record);
    }

    @Override
    void writeOwnStart(PpongRound round, LineWriter out) {
        PpongLines.write(round.at(0), out);
    }

    @Override
    public List<String> headingKeys() {
        return List.of("players", "decks", "length");
    }

    @Override
    public PpongRules readTable(Block heading) {
        return game.standard((int) heading.required("players").number(PpongLines.FEWEST, PpongLines.MOST))
                .withDecks((int) heading.required("decks").number(1, 2));
    }

    @Override
    public MatchStart readLength(Block heading) {
        return MatchStart.standard().withLength((int) heading.required("length").number(1, Integer.MAX_VALUE));
    }

    @Override
    public void writeTable(Match<?> any, LineWriter out) {
        PpongMatch match = game.own(any);
        out.line("players", match.rules().players())
                .line("decks", match.rules().decks())
                .line("length", match.length());
    }
}
