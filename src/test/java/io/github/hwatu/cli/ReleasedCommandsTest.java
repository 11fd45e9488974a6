package io.github.hwatu.cli;

import static io.github.hwatu.cli.Run.hwatu;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.hwatu.cli.support.Command;
import io.github.hwatu.promises.Released;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each released flag still works, with the same exit status. A frozen line is a status, a tab and a command. */
class ReleasedCommandsTest {
    @TestFactory
    Stream<DynamicTest> eachCommandExitsAsItDid() throws IOException {
        return Released.lines("commands").stream()
                .map(line -> dynamicTest(line, () -> {
                    Run run = hwatu(line.substring(2));
                    assertThat(run.status()).as(run.err()).isEqualTo(Integer.parseInt(line.substring(0, 1)));
                }));
    }

    @Test
    void everyFlagIsFrozenInALineThatSucceeds() throws IOException {
        for (Command command : Hwatu.COMMANDS) {
            List<String> frozen = Released.lines("commands").stream()
                    .filter(line -> line.startsWith("0\t" + command.name() + " "))
                    .flatMap(line -> Arrays.stream(line.split("[ =]", -1)))
                    .toList();
            assertThat(Stream.concat(command.options().stream(), command.switches().stream()))
                    .as(command.name())
                    .isSubsetOf(frozen);
        }
    }
}
