package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.GoStopGame;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.GoStopSheetTable;
import io.github.hwatu.text.words.Receipt;
import io.github.hwatu.text.words.ReceiptWriter;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The format of 맞고, or of 고스톱. */
final class GoStopFormat extends Format<GoStopRules, GoStopRound, GoStopMatch> {

    GoStopFormat(GoStopGame game) {
        super(game);
    }

    @Override
    int versionFor(GoStopRules rules) {
        return GoStopLines.versionFor(rules);
    }

    @Override
    Glossary glossary() {
        return Receipt.GLOSSARY;
    }

    @Override
    List<Form<?>> forms() {
        return List.of(
                new Form<>(GoStopMove.class, GoStopJson::move),
                new Form<>(GoStopView.class, GoStopJson::view),
                new Form<>(GoStopEvent.class, GoStopJson::event, GoStopWords::event),
                new Form<>(GoStopResult.class, GoStopJson::result, GoStopWords::result),
                new Form<>(ScoreSheet.class, GoStopSheetJson::sheet, GoStopSheetTable::headings));
    }

    @Override
    void writeSheet(Sheet sheet, SheetTable table) {
        if (sheet instanceof ScoreSheet coins && coins.rules().game().equals(game.name())) {
            GoStopSheetTable.write(coins, table);
        }
    }

    @Override
    GameReader<GoStopRules> reader() {
        return InternalPlayReaders.GO_STOP;
    }

    @Override
    Stream<Kind[]> derivedKinds() {
        return GoStopJson.derivedKinds();
    }

    @Override
    void requireKnownKinds(Node move) {
        GoStopJson.requireKnownKinds(move);
    }

    @Override
    public void writeReceipt(Voice voice, Result result, ReceiptWriter out) {
        Receipt.write(voice, (GoStopResult) result, out);
    }

    @Override
    List<String> keys() {
        return GoStopPositionLines.KEYS;
    }

    @Override
    public GoStopRound readStart(Block record) {
        if (record.optional("position").isPresent()) {
            return GoStopRound.from(new GoStopPositionLines(record, record.rules(game.standard())).read());
        }
        record.allowOnly(GoStopLines.KEYS);
        GoStopRules rules = record.rules(game.standard());
        Deck deck = GoStopLines.readDeal(record, rules, rules.players());
        GoStopStart start = GoStopLines.readStart(record, rules, rules.players());
        return record.start.read(() -> GoStopRound.deal(rules, deck, start));
    }

    @Override
    void writeOwnStart(GoStopRound round, LineWriter out) {
        GoStopLines.writeStart(round.start(), out);
        Optional<Deck> deck = round.dealtDeck();
        if (deck.isPresent()) {
            GoStopLines.writeDeal(deck.get(), round.rules(), round.rules().players(), out);
        } else {
            GoStopPositionLines.write(round.at(0).position(), out);
        }
    }

    @Override
    public List<String> headingKeys() {
        return List.of();
    }

    @Override
    public GoStopRules readTable(Block heading) {
        return game.standard();
    }

    @Override
    public void writeTable(Match<?> match, LineWriter out) {
        // The game's name already tells how many play.
    }
}
