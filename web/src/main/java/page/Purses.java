package page;

import io.github.hwatu.bot.Caps;
import io.github.hwatu.game.Match;
import io.github.hwatu.game.Round;
import io.github.hwatu.gostop.score.Stakes;
import io.github.hwatu.table.HouseTerms;
import io.github.hwatu.table.Settlement;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The play money of a match against the bots. Each seat starts with the same purse, and the library settles each round.
 */
final class Purses {
    final HouseTerms terms;

    /** As the latest round began, and as they are now. */
    final List<Long> before;

    final List<Long> now;

    private Purses(HouseTerms terms, List<Long> before, List<Long> now) {
        this.terms = terms;
        this.before = before;
        this.now = now;
    }

    /** A match without a stake, as those of 뽕 are, is played for points alone. */
    static Optional<Purses> of(Match<?> match, Request request) {
        if (request.coins("stake") == 0) {
            return Optional.empty();
        }
        HouseTerms terms = HouseTerms.of(Stakes.of(request.coins("stake")));
        List<Long> now = Collections.nCopies(match.rules().players(), request.coins("purse"));
        List<Long> before = now;
        for (Round<?> round : match.rounds()) {
            before = now;
            if (round.isOver()) {
                now = Payouts.pursesAfter(Settlement.of(round, terms, before));
            }
        }
        return Optional.of(new Purses(terms, before, now));
    }

    static Caps caps(Optional<Purses> purses) {
        return purses.map(known -> Caps.of(known.terms, known.before)).orElse(Caps.none());
    }

    Fields addTo(Fields frame, Round<?> round, Speech voice) {
        Settlement.ifStopped(round.viewFor(Playing.YOU), terms, before)
                .ifPresent(paid -> frame.put("atStake", voice.coins(paid.nets().get(Playing.YOU))));
        if (round.isOver()) {
            frame.put("payout", Payouts.of(Settlement.of(round, terms, before), voice));
        }
        return frame.put(
                        "stake",
                        voice.say("점당 ", "") + voice.coins(terms.stakes().coinsPerPoint()) + voice.say("", " a point"))
                .texts("purses", now, Speech::grouped);
    }
}
