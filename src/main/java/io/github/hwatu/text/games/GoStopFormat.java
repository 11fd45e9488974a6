package io.github.hwatu.text.games;

import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.check.Checks;
import io.github.hwatu.game.Kind;
import io.github.hwatu.game.MatchStart;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Result;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.support.GameReader;
import io.github.hwatu.game.support.Node;
import io.github.hwatu.gostop.play.GoStopEvent;
import io.github.hwatu.gostop.play.GoStopMatch;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopResult;
import io.github.hwatu.gostop.play.GoStopResultKind;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GoStopView;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.internal.Faults;
import io.github.hwatu.internal.Inside;
import io.github.hwatu.table.ScoreSheet;
import io.github.hwatu.table.Sheet;
import io.github.hwatu.text.lines.Block;
import io.github.hwatu.text.lines.LineWriter;
import io.github.hwatu.text.words.Glossary;
import io.github.hwatu.text.words.GoStopSheetTable;
import io.github.hwatu.text.words.Receipt;
import io.github.hwatu.text.words.SheetTable;
import io.github.hwatu.text.words.Voice;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The format of 맞고, or of 고스톱. */
final class GoStopFormat extends Format<GoStopRules, GoStopRound, GoStopMatch> {
    static final GoStopFormat MATGO = new GoStopFormat(GoStopRules.matgo());
    static final GoStopFormat GO_STOP = new GoStopFormat(GoStopRules.goStop());

    private static final int MISSION_CARDS = 3;

    private final GoStopRules standard;

    private GoStopFormat(GoStopRules standard) {
        super(GoStopRules.class, GoStopRound.class, GoStopMatch.class);
        this.standard = standard;
    }

    @Override
    public GoStopRules standard() {
        return standard;
    }

    @Override
    public GoStopRules standard(int players) {
        Checks.within(Faults.THE_PLAYERS, players, standard.players(), standard.players());
        return standard;
    }

    @Override
    public List<Kind> resultKinds() {
        return List.of(GoStopResultKind.values());
    }

    @Override
    public boolean hasStakes() {
        return true;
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
        if (sheet instanceof ScoreSheet coins && coins.rules().game().equals(game())) {
            GoStopSheetTable.write(coins, table);
        }
    }

    @Override
    GameReader<GoStopRules> reader() {
        return Inside.of(GoStopStart.standard()).ofGame(GoStopRules.class);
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
    public Move parseMove(String text) {
        return GoStopMove.parse(text);
    }

    @Override
    public String receipt(Voice voice, Result result) {
        return Receipt.of(voice, (GoStopResult) result);
    }

    @Override
    public Carry fitted(Rules rules, Carry carry) {
        return carry.within(((GoStopRules) rules).pushLimit(), false);
    }

    @Override
    List<String> keys() {
        return GoStopPositionLines.KEYS;
    }

    @Override
    public GoStopRound readStart(Block record) {
        if (record.optional("position").isPresent()) {
            return GoStopRound.from(new GoStopPositionLines(record, record.rules(standard)).read());
        }
        record.allowOnly(GoStopLines.KEYS);
        GoStopRules rules = record.rules(standard);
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
        return standard;
    }

    @Override
    void writeOwnTable(GoStopMatch match, LineWriter out) {
        // The game says how many play.
    }

    @Override
    GoStopMatch newMatch(GoStopRules rules, MatchStart start) {
        return GoStopMatch.of(rules, leaderOfAnOpenMatch(start));
    }

    @Override
    GoStopMatch withRound(GoStopMatch match, GoStopRound round) {
        return match.append(round);
    }

    @Override
    GoStopRound dealOwn(GoStopRules rules, Carry carry, Arrangement given, UnaryOperator<Deck> shuffle) {
        return GoStopRound.deal(rules, given.deck(rules, shuffle), start(carry, given, rules, shuffle));
    }

    @Override
    Carry carryIntoOwn(GoStopRound round) {
        return carry(round.start());
    }

    @Override
    Carry carryAfterOwn(GoStopRound over) {
        return carry(over.nextStart().get());
    }

    static Carry carry(GoStopStart start) {
        return new Carry(start.leader(), start.nagari(), start.pushes(), start.folded(), start.step());
    }

    /** Where the rules have missions, one more shuffle draws this round's, as {@link Mission#draw} does. */
    static GoStopStart start(Carry carry, Arrangement given, GoStopRules rules, UnaryOperator<Deck> shuffle) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(carry.leader)
                .withNagari(carry.nagari)
                .withPushes(carry.pushes)
                .withFolded(carry.folded)
                .withStep(carry.step);
        if (given.mission.isPresent()) {
            return start.withMission(Mission.parse(given.mission.get()));
        }
        if (!rules.missions()) {
            return start;
        }
        List<Card> drawn = shuffle.apply(Deck.withoutJokers()).toList().subList(0, MISSION_CARDS);
        return start.withMission(Mission.each(CardSet.copyOf(drawn)));
    }
}
