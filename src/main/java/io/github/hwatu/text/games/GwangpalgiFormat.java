package io.github.hwatu.text.games;

import io.github.hwatu.card.Deck;
import io.github.hwatu.catalog.GwangpalgiGame;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiEvent;
import io.github.hwatu.gostop.play.GwangpalgiMatch;
import io.github.hwatu.gostop.play.GwangpalgiResult;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.play.GwangpalgiView;
import io.github.hwatu.gostop.play.InternalPlayReaders;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.CardLines;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.Receipt;
import io.github.hwatu.text.words.ReceiptWriter;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The format of 광팔기. */
final class GwangpalgiFormat extends Format<GwangpalgiRules, GwangpalgiRound, GwangpalgiMatch> {
    private static final int FEWEST = 4;
    private static final int MOST = 6;

    GwangpalgiFormat() {
        super(GwangpalgiGame.GWANGPALGI);
    }

    @Override
    int versionFor(GwangpalgiRules rules) {
        return Math.max(GoStopLines.versionFor(rules.goStop()), StartLines.versionFor(rules, "gwang-sells", "yeonsa"));
    }

    @Override
    Glossary glossary() {
        return Receipt.GLOSSARY;
    }

    @Override
    List<Form<?>> forms() {
        return List.of(
                new Form<>(GwangpalgiView.class, GwangpalgiJson::view),
                new Form<>(GwangpalgiEvent.class, GwangpalgiJson::event, GwangpalgiWords::event),
                new Form<>(GwangpalgiResult.class, GwangpalgiJson::result, GoStopWords::result));
    }

    @Override
    GameReader<GwangpalgiRules> reader() {
        return InternalPlayReaders.GWANGPALGI;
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
        Receipt.write(voice, (GwangpalgiResult) result, out);
    }

    @Override
    List<String> keys() {
        return Lists.concat(GoStopLines.KEYS, List.of("folded", "reshuffle"));
    }

    @Override
    public GwangpalgiRound readStart(Block record) {
        record.allowOnly(keys());
        GwangpalgiRules rules = record.rules(game.standard(StartLines.players(record, FEWEST, MOST)));
        Deck deck = GoStopLines.readDeal(record, rules.goStop(), rules.players());
        Deck reshuffle = CardLines.deal(rules.deck(), List.of(record.required("reshuffle")), line -> 0);
        GoStopStart start = GoStopLines.readStart(record, rules.goStop(), rules.players());
        Optional<Line> folded = record.optional("folded");
        List<Integer> seats = folded.map(line -> Lists.map(line.words(), word -> line.seat(word, rules.players())))
                .orElse(List.of());
        return folded.orElse(record.start)
                .read(() -> GwangpalgiRound.deal(rules, deck, reshuffle, start.withFolded(seats)));
    }

    @Override
    void writeOwnStart(GwangpalgiRound round, LineWriter out) {
        GoStopLines.writeStart(round.start(), out);
        GoStopLines.writeDeal(
                round.dealtDeck(), round.rules().goStop(), round.rules().players(), out);
        out.cards("reshuffle", round.reshuffle().toList());
    }

    @Override
    public List<String> headingKeys() {
        return List.of("players");
    }

    @Override
    public GwangpalgiRules readTable(Block heading) {
        return game.standard((int) heading.required("players").number(FEWEST, MOST));
    }

    @Override
    public void writeTable(Match<?> match, LineWriter out) {
        out.line("players", game.own(match).rules().players());
    }
}
