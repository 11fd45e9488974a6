package io.github.hwatu.cli.play;

import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.CardFaces;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.RuleOptions;
import io.github.hwatu.game.Round;
import io.github.hwatu.game.Rules;
import io.github.hwatu.gostop.play.GoStopRound;
import java.util.List;

/** 맞고 and 고스톱 in {@code hwatu play}. */
final class GoStopPlayPart implements PlayPart {
    @Override
    public List<String> playable() {
        return List.of("matgo", "gostop");
    }

    @Override
    public Rules table(Rules standard, Arguments arguments) {
        if (arguments.has("--players") || arguments.has("--decks")) {
            throw CommandFault.ONLY_FOR_PPONG.of();
        }
        return RuleOptions.changed(standard, arguments);
    }

    @Override
    public Practice<?> sitDown(Round<?> round, String opponent, long seed, CardFaces faces) {
        return new GoStopPractice(
                (GoStopRound) round, Arguments.choice("--opponent", opponent, GoStopPractice.OPPONENTS), seed, faces);
    }
}
