package io.github.hwatu.text;

import io.github.hwatu.card.HwatuException;
import io.github.hwatu.card.Warning;
import io.github.hwatu.catalog.Catalog;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Violation;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Lists;
import io.github.hwatu.internal.Text;
import io.github.hwatu.text.games.Formats;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.Line;
import io.github.hwatu.text.lines.LineWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One record as text: what stands beside the round, the moves and the result. */
final class RecordText {

    private RecordText() {}

    static LineWriter write(RoundRecord record) {
        Round<?> round = record.round();
        LineWriter out = new LineWriter().line("game", round.rules().game());

        record.tags().forEach(tag -> tag.write(out));
        record.terms().ifPresent(terms -> Price.write(terms, record.purses(), out));
        record.salt().ifPresent(salt -> out.line("salt", salt.toHex()));
        record.fairDeal().ifPresent(deal -> deal.write(out));
        if (round.at(0).step() != 0) {
            out.line("step", round.at(0).step());
        }
        Formats.of(round.rules()).writeStart(round, out);
        round.history().forEach(move -> out.line(move.toString(), ""));
        round.result().ifPresent(result -> out.line("result", text(result)));
        coins(record).ifPresent(nets -> out.needing(3).line("coins", nets));
        return out;
    }

    static RoundRecord read(Block block, List<Warning> warnings) {
        if (!block.optional("game").isPresent()) {
            // A misspelt game line is better named than missed.
            block.allowOnly(Formats.keys());
        }
        Round<?> start = Formats.namedBy(block.required("game")).readStart(block);
        List<Tag> tags = block.drain(Line.TAG, Tag::read);
        Price price = Price.read(block, start.rules().players());
        Salt salt = block.optional("salt")
                .map(line -> line.read(() -> Salt.parse(line.rest())))
                .orElse(null);
        Round<?> round = replay(start, block.moves());
        RoundRecord bare = new RoundRecord(round, List.of(), price, null, null, Provenance.NONE);
        List<WrongResult> wrong = new ArrayList<>();
        block.optional("result").map(line -> compare(line, round)).ifPresent(wrong::add);
        block.optional("coins").map(line -> compareCoins(line, bare)).ifPresent(wrong::add);
        return new RoundRecord(
                round,
                tags,
                price,
                salt,
                FairDeal.read(block, start.rules().players()),
                new Provenance(block.start.number(), wrong, warnings));
    }

    /** Each seat's net; empty if there is no settlement, or a net is too large to count. */
    private static Optional<String> coins(RoundRecord record) {
        try {
            return record.settlement().map(paid -> Text.spaced(paid.nets()));
        } catch (HwatuException tooLarge) {
            return Optional.empty();
        }
    }

    private static @Nullable WrongResult compareCoins(Line line, RoundRecord record) {
        int players = record.round().rules().players();
        String stated = "coins "
                + figures(line, line.words(players, "coins" + String.join("", Collections.nCopies(players, " 0"))));
        String replayed = line.read(record::settlement)
                .map(paid -> "coins " + Text.spaced(paid.nets()))
                .orElse(null);
        return stated.equals(replayed) ? null : new WrongResult(line.number(), stated, replayed);
    }

    private static String figures(Line line, List<String> words) {
        return Text.spaced(Lists.map(
                words,
                word -> Text.number(word)
                        .orElseThrow(() -> line.fault(RecordFaults.FIGURE_NO_NUMBER.of(Text.quote(word))))));
    }

    private static <M extends Move> Round<M> replay(Round<M> start, List<Line> moves) {
        Round<M> round = start;
        for (Line line : moves) {
            int seat = (int) line.number(line.key(), Faults.THE_SEAT, 0, Integer.MAX_VALUE);
            M move = line.read(() -> start.parseMove(line.rest()));
            Optional<Violation> refusal = round.check(seat, move);
            if (refusal.isPresent()) {
                throw new ReplayException(line.number(), refusal.get());
            }
            round = round.apply(seat, move);
        }
        return round;
    }

    private static @Nullable WrongResult compare(Line line, Round<?> round) {
        int players = round.rules().players();
        List<Kind> kinds = Catalog.of(round.rules()).resultKinds();
        List<String> words =
                line.words(1 + players, "result stop" + String.join("", Collections.nCopies(players, " 0")));
        String figures = figures(line, Lists.drop(words, 1));
        String stated = line.kind(words.get(0), kinds).id() + " " + figures;
        String replayed = round.result().map(RecordText::text).orElse(null);
        return stated.equals(replayed) ? null : new WrongResult(line.number(), stated, replayed);
    }

    private static String text(Result result) {
        return result.kind().id() + " " + Text.spaced(result.figures());
    }
}
