package io.github.hwatu.testing;

import static io.github.hwatu.testing.Cards.cards;
import static io.github.hwatu.testing.Cards.list;

import io.github.hwatu.bot.PpongBots;
import io.github.hwatu.card.Card;
import io.github.hwatu.card.CardSet;
import io.github.hwatu.card.Deck;
import io.github.hwatu.game.Move;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.game.SeatMove;
import io.github.hwatu.game.Setting;
import io.github.hwatu.game.Violation;
import io.github.hwatu.game.ViolationCode;
import io.github.hwatu.gostop.play.Floor;
import io.github.hwatu.gostop.play.GoStopMove;
import io.github.hwatu.gostop.play.GoStopRound;
import io.github.hwatu.gostop.play.GoStopSetup;
import io.github.hwatu.gostop.play.GoStopStart;
import io.github.hwatu.gostop.play.GwangpalgiRound;
import io.github.hwatu.gostop.rules.GoStopRules;
import io.github.hwatu.gostop.rules.GwangpalgiRules;
import io.github.hwatu.gostop.score.Mission;
import io.github.hwatu.ppong.PpongMove;
import io.github.hwatu.ppong.PpongRound;
import io.github.hwatu.ppong.PpongRules;
import io.github.hwatu.ppong.PpongStart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rounds set up for a test. */
public final class Tables {
    public static final GoStopRules MATGO = GoStopRules.matgo();
    public static final GoStopRules GO_STOP = GoStopRules.goStop();
    public static final PpongRules FOUR = PpongRules.forPlayers(4);

    private static final int MOVES_TO_A_FORFEIT = 50;
    private static final List<GoStopMove> GO_STOP_MOVES = goStopMoves();
    private static final List<PpongMove> PPONG_MOVES = ppongMoves();

    private Tables() {}

    public static GoStopRound deal(GoStopRules rules, String parts) {
        return GoStopRound.deal(rules, deck(rules, parts));
    }

    /**
     * A deck from "each hand / the floor / the top of the stock". Hands and floor are filled up from the months that
     * are not named, and then from the rest, with no third card of a month where that can be helped.
     */
    public static Deck deck(GoStopRules rules, String parts) {
        return fill(rules, parts, part -> part < rules.players() ? rules.handSize() : rules.floorSize());
    }

    /** A round of 뽕 from "each hand / the turned-up card / the top of the stock". */
    public static PpongRound deal(PpongRules rules, String parts) {
        return PpongRound.deal(rules, fill(rules, parts, part -> part < rules.players() ? rules.handSize() : 1));
    }

    private static Deck fill(Rules rules, String text, IntUnaryOperator size) {
        List<List<Card>> parts = Arrays.stream(text.split("/", -1))
                .<List<Card>>map(part -> new ArrayList<>(list(part)))
                .toList();
        List<Card> free = new ArrayList<>(rules.deck().toList());
        parts.forEach(part -> part.forEach(free::remove));
        Set<Integer> named =
                parts.stream().flatMap(List::stream).map(Card::month).collect(Collectors.toSet());
        for (int i = rules.players(); i >= 0; i--) {
            List<Card> part = parts.get(i);
            while (part.size() < size.applyAsInt(i)) {
                Card next = Collections.min(
                        free,
                        Comparator.comparing(Card::isJoker)
                                .thenComparing(card -> named.contains(card.month()))
                                .thenComparingLong(card -> part.stream()
                                        .filter(held -> held.month() == card.month())
                                        .count()));
                free.remove(next);
                part.add(next);
            }
        }
        return Deck.of(Stream.concat(parts.stream().flatMap(List::stream), free.stream())
                .toList());
    }

    /** 맞고 near its end, with every card that is not named in seat 0's pile. */
    public static GoStopSetup endgame(
            GoStopRules rules, String hand0, String hand1, String floor, String stock, String pile1) {
        return GoStopSetup.of(rules)
                .withHand(0, cards(hand0))
                .withHand(1, cards(hand1))
                .withFloor(Floor.of(cards(floor)))
                .withStock(Deck.parse(stock))
                .withPile(1, cards(pile1))
                .withPile(0, rules.deck().toSet().minus(cards(String.join(" ", hand0, hand1, floor, stock, pile1))));
    }

    /** 맞고 where seat 0 is asked 고 or 스톱 with a huge pile, and is sure to add to it. */
    public static GoStopRound askedToGo(int nagari) {
        GoStopSetup setup = endgame(MATGO, "5P 6P 6Q", "7P 8P 9P", "12G", "1P 2P 3P 4P 10P 11P", "");
        return play(GoStopRound.from(setup.withNagari(nagari).toPosition()), "play 5P");
    }

    /** 맞고 where seat 0 is asked after its final turn, and seat 1 is sure to take the card that it lacks for 오광. */
    public static GoStopRound doomedIfItGoes(GoStopRules rules) {
        GoStopSetup setup = endgame(rules, "5P", "12S", "12G", "1P 2P", "1G 3G 8G 11G");
        return play(GoStopRound.from(setup.toPosition()), "play 5P");
    }

    /** Plays moves such as "play 1G", each for the seat to move unless it starts with a seat. */
    public static GoStopRound play(GoStopRound round, String... moves) {
        return (GoStopRound) script(round, moves);
    }

    public static PpongRound play(PpongRound round, String... moves) {
        return (PpongRound) script(round, moves);
    }

    public static GwangpalgiRound play(GwangpalgiRound round, String... moves) {
        return (GwangpalgiRound) script(round, moves);
    }

    private static <M extends Move> Round<M> script(Round<M> start, String... moves) {
        Round<M> round = start;
        for (String move : moves) {
            boolean seated = Character.isDigit(move.charAt(0));
            round = round.apply(
                    seated ? move.charAt(0) - '0' : round.seatToMove(),
                    round.parseMove(move.substring(seated ? 2 : 0)));
        }
        return round;
    }

    public static <M extends Move> Optional<ViolationCode> refusal(Round<M> round, int seat, String move) {
        return round.check(seat, round.parseMove(move)).map(Violation::code);
    }

    public static <M extends Move> List<SeatMove<M>> everyLegalMove(Round<M> round) {
        return IntStream.range(0, round.rules().players())
                .boxed()
                .flatMap(seat -> round.legalMoves(seat).stream().map(move -> SeatMove.of(seat, move)))
                .toList();
    }

    public static <M extends Move> SeatMove<M> anyMove(Round<M> round, Random random) {
        if (round.rules().changes().containsKey("forfeits") && random.nextInt(MOVES_TO_A_FORFEIT) == 0) {
            SeatMove<M> leaving = SeatMove.of(random.nextInt(round.rules().players()), round.parseMove("forfeit"));
            if (round.check(leaving.seat(), leaving.move()).isEmpty()) {
                return leaving;
            }
        }
        List<SeatMove<M>> moves = everyLegalMove(round);
        return moves.get(random.nextInt(moves.size()));
    }

    public static <M extends Move> Round<M> playOut(Round<M> start, Random random) {
        Round<M> round = start;
        while (!round.isOver()) {
            SeatMove<M> next = anyMove(round, random);
            round = round.apply(next.seat(), next.move());
        }
        return round;
    }

    /** Half of the settings, each at any of its values. */
    private static Rules anyHouse(Rules standard, Random random) {
        Rules rules = standard;
        for (Setting setting : standard.settings()) {
            if (random.nextBoolean()) {
                rules = rules.with(
                        setting.name(),
                        setting.isFreeText()
                                ? anySets(random)
                                : setting.values()
                                        .get(random.nextInt(setting.values().size())));
            }
        }
        return rules;
    }

    /** Mostly small sets, which piles do complete. */
    private static String anySets(Random random) {
        List<String> names = List.of("팔싸리", "bidori", "spring-fair", "é", "猪鹿蝶", "own-set", "x", "𠮷");
        return names.subList(0, random.nextInt(1, 9)).stream()
                .map(name -> name
                        + (random.nextBoolean() ? " x2 " : " " + random.nextInt(1, 9) + " ")
                        + anyCards(random.nextInt(8) == 0 ? 12 : random.nextInt(2, 4), random))
                .collect(Collectors.joining(" / "));
    }

    private static CardSet anyCards(int count, Random random) {
        return CardSet.copyOf(
                Deck.withoutJokers().shuffled(random.nextLong()).toList().subList(0, count));
    }

    public static GoStopRound anyGoStop(Random random) {
        GoStopRules standard = random.nextBoolean() ? MATGO : GO_STOP;
        GoStopRules rules = random.nextInt(3) == 0 ? standard : (GoStopRules) anyHouse(standard, random);
        return GoStopRound.deal(
                rules, rules.deck().shuffled(random.nextLong()), anyStart(rules.players(), rules.pushLimit(), random));
    }

    private static GoStopStart anyStart(int players, int pushLimit, Random random) {
        GoStopStart start = GoStopStart.standard()
                .withLeader(random.nextInt(players))
                .withNagari(random.nextInt(5))
                .withPushes(random.nextInt(pushLimit + 1));
        Mission drawn = Mission.draw(random.nextLong());
        return switch (random.nextInt(6)) {
            case 0 -> start.withMission(drawn);
            case 1 ->
                start.withMission(Mission.all(
                        random.nextInt(2, 17),
                        random.nextBoolean() ? drawn.cards() : anyCards(random.nextInt(2, 13), random)));
            default -> start;
        };
    }

    public static GwangpalgiRound anyGwangpalgi(Random random) {
        GwangpalgiRules rules = (GwangpalgiRules) anyHouse(GwangpalgiRules.forPlayers(random.nextInt(4, 7)), random);
        GoStopStart start = anyStart(rules.players(), Integer.parseInt(rules.value("push-limit")), random)
                .withStep(random.nextInt(50));
        List<Integer> folded = IntStream.range(0, rules.players())
                .filter(seat -> rules.yeonsa() && seat != start.leader() && random.nextInt(3) == 0)
                .boxed()
                .toList();
        return GwangpalgiRound.deal(
                rules,
                rules.deck().shuffled(random.nextLong()),
                rules.deck().shuffled(random.nextLong()),
                start.withFolded(folded));
    }

    public static PpongRound anyPpong(Random random) {
        PpongRules standard = random.nextInt(4) == 0
                ? PpongRules.forPlayers(random.nextInt(2, 7)).withDecks(1)
                : PpongRules.forPlayers(random.nextInt(2, 9));
        PpongRules rules = random.nextBoolean() ? standard : (PpongRules) anyHouse(standard, random);
        return PpongRound.deal(
                rules,
                rules.deck().shuffled(random.nextLong()),
                PpongStart.standard().withLeader(random.nextInt(rules.players())));
    }

    /** The moves of {@link #goStopMoves} or of {@link #ppongMoves}, whichever are the round's. */
    @SuppressWarnings("unchecked")
    public static <M extends Move> List<M> everyMove(Round<M> round) {
        return (List<M>) (round instanceof PpongRound ? PPONG_MOVES : GO_STOP_MOVES);
    }

    /** Every move that can be written, but for floor cards of two months or more away. */
    public static List<GoStopMove> goStopMoves() {
        List<GoStopMove> moves = new ArrayList<>(Stream.of(
                        "chongtong",
                        "playon",
                        "flip",
                        "go",
                        "stop",
                        "join",
                        "fold",
                        "gukjin yeolkkeut",
                        "gukjin ssangpi",
                        "push",
                        "shodang",
                        "accept",
                        "refuse",
                        "forfeit")
                .map(GoStopMove::parse)
                .toList());
        IntStream.rangeClosed(1, 12).forEach(month -> moves.add(GoStopMove.bomb(month)));
        for (Card card : Card.values()) {
            moves.addAll(List.of(
                    GoStopMove.joker(card), GoStopMove.play(card), GoStopMove.shake(card), GoStopMove.take(card)));
            for (Card named : Card.values()) {
                if (named.month() == card.month() || named.ordinal() == card.ordinal() + 4) {
                    moves.addAll(
                            List.of(GoStopMove.play(card, named), GoStopMove.parse("shake " + card + " " + named)));
                }
            }
        }
        return moves;
    }

    public static List<PpongMove> ppongMoves() {
        List<PpongMove> moves = new ArrayList<>(
                List.of(PpongMove.draw(), PpongMove.ppong(), PpongMove.withdraw(), PpongMove.show(), PpongMove.stop()));
        for (Card card : Card.values()) {
            moves.addAll(List.of(PpongMove.discard(card), PpongMove.discardWithBagaji(card)));
        }
        return moves;
    }

    /** A round of 뽕 in which seat 2 claims seat 0's first discard, or lets it go and so keeps two Decembers. */
    public static PpongRound withAClaim(boolean claimed) {
        PpongRound open = play(deal(FOUR, "12G / / 12Y 12T 1G 1P 2Y / / 5Y / 6Y"), "draw", "discard 12G");
        return (PpongRound) PpongBots.lineup(Collections.nCopies(4, PpongBots.expert(1)))
                .play(play(open, claimed ? "2 ppong" : "draw"));
    }
}
