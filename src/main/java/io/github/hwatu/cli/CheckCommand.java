package io.github.hwatu.cli;

import io.github.hwatu.card.HwatuFormatException;
import io.github.hwatu.cli.support.Arguments;
import io.github.hwatu.cli.support.Command;
import io.github.hwatu.cli.support.CommandException;
import io.github.hwatu.cli.support.CommandFault;
import io.github.hwatu.cli.support.Terminal;
import io.github.hwatu.cli.support.Warnings;
import io.github.hwatu.room.Room;
import io.github.hwatu.text.Commitment;
import io.github.hwatu.text.RecordReader;
import io.github.hwatu.text.RoundRecord;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code hwatu check}. It holds one record at a time, or one journal. */
final class CheckCommand implements Command {
    private static final String JOURNAL = "hwatu journal";

    /** Enough for the first line of a journal in any encoding. */
    private static final int FIRST_BYTES = 256;

    private static final int LONGEST_JOURNAL = 8_000_000;

    @Override
    public String name() {
        return "check";
    }

    @Override
    public List<String> options() {
        return List.of("--commitment", "--text", "--round", Arguments.ENCODING);
    }

    @Override
    public List<String> switches() {
        return List.of(Warnings.STRICT);
    }

    @Override
    public int run(Arguments arguments, Terminal terminal) {
        Charset encoding = arguments.encoding();
        List<Commitment> promised =
                arguments.all("--commitment").stream().map(Commitment::parse).collect(Collectors.toList());
        List<String> texts = arguments.all("--text");
        if (!texts.isEmpty() && texts.size() != promised.size()) {
            throw CommandFault.TEXT_COUNT.of(texts.size(), promised.size());
        }
        List<String> files = arguments.operands(Integer.MAX_VALUE);
        Optional<RoundStory> story = arguments
                .one("--round")
                .map(text -> new RoundStory(terminal, (int) Arguments.number("--round", text, 1, Integer.MAX_VALUE)));
        if (story.isPresent() && files.size() > 1) {
            throw CommandFault.ROUND_OF_ONE_FILE.of(files.size());
        }
        CheckReport report = new CheckReport(terminal, arguments, promised, texts, story);
        for (String file : files.isEmpty() ? List.of(Terminal.STANDARD_INPUT) : files) {
            try {
                if (!terminal.read(file, in -> check(file, new BufferedInputStream(in), encoding, report))) {
                    report.unreadable(file, CommandFault.NO_RECORD.of());
                }
            } catch (CommandException failure) {
                report.unreadable(file, failure);
            }
        }
        return report.finish();
    }

    /** Returns whether the file had anything to check. */
    private static boolean check(String file, InputStream in, Charset encoding, CheckReport report) throws IOException {
        if (isAJournal(in, encoding)) {
            report.warn(
                    file,
                    Room.replay(journal(in, encoding), message -> report.heard(file, message))
                            .warnings());
            return true;
        }
        RecordReader reader = report.tellsARound()
                ? RecordReader.of(in, encoding)
                : RecordReader.of(in, encoding).skippingTags();
        boolean any = false;
        while (checkNext(file, reader, report)) {
            any = true;
        }
        report.warn(file, reader.warnings());
        return any || reader.hasReadMatch();
    }

    private static boolean isAJournal(InputStream in, Charset encoding) throws IOException {
        byte[] first = new byte[FIRST_BYTES];
        in.mark(first.length);
        int length = 0;
        for (int next; length < first.length && (next = in.read()) >= 0; length++) {
            first[length] = (byte) next;
        }
        in.reset();
        return new String(first, 0, length, encoding)
                .replace("\uFEFF", "")
                .trim()
                .startsWith(JOURNAL);
    }

    private static String journal(InputStream in, Charset encoding) throws IOException {
        Reader reader = new InputStreamReader(in, encoding);
        StringBuilder text = new StringBuilder();
        char[] piece = new char[8_192];
        for (int length = reader.read(piece); length >= 0; length = reader.read(piece)) {
            if (text.append(piece, 0, length).length() > LONGEST_JOURNAL) {
                throw CommandFault.JOURNAL_TOO_LONG.of(LONGEST_JOURNAL);
            }
        }
        return text.toString();
    }

    /** Returns whether there was anything more to read. */
    private static boolean checkNext(String file, RecordReader reader, CheckReport report) throws IOException {
        try {
            Optional<RoundRecord> record = reader.next();
            record.ifPresent(read -> report.read(file, read));
            return record.isPresent();
        } catch (HwatuFormatException fault) {
            report.refused(file, fault);
            return true;
        }
    }

    @Override
    public String help(Terminal terminal) {
        return terminal.say("""
                사용법: hwatu check [--commitment HEX [--text 글]] [--round N] [파일...]

                기록을 처음부터 다시 쳐 보고, 잘못된 곳마다 파일, 줄, 수, 이유를 알려 줍니다.
                돈이 맞는지도 보고, 방의 일지도 읽습니다.
                파일이 없거나 -이면 표준 입력을 읽습니다.

                  --commitment HEX   판을 시작하기 전에 받은 해시와 기록을 맞춰 봅니다.
                                     기록이 여럿이면 차례대로 하나씩 줍니다.
                  --text 글          두 단계로 돌린 패에 내가 낸 글이 들어갔는지도 봅니다.
                                     해시마다 하나씩 줍니다.
                  --round N          일지의 N번째 판이나 파일의 N번째 기록을 한 수씩,
                                     정산과 함께 보여 줍니다.
                  --encoding 이름    파일의 인코딩: utf-8(기본), cp949, utf-16 등
                  --strict           경고가 있으면 종료 코드 1로 끝납니다.

                예:
                  hwatu check monday.hwatu tuesday.hwatu
                  cat *.hwatu | hwatu check --json

                종료 코드: 0 정상, 1 잘못된 수·결과·해시, 2 읽을 수 없는 입력.
                """, """
                Usage: hwatu check [--commitment HEX [--text TEXT]] [--round N] [FILE...]

                Replays each record, and names the file, line, move and reason of each fault.
                It checks the coins too, and a file may be a room's journal. With no file, or
                -, it reads standard input.

                  --commitment HEX   Also checks the deal against the hash that you were given
                                     before play. For several records, give one each, in order.
                  --text TEXT        Also checks that a deal in two steps was made from the text
                                     that you added. Give one for each commitment.
                  --round N          Prints round N of a journal, or record N of a file, move
                                     by move and with its receipt.
                  --encoding NAME    The files' encoding: utf-8 if left out, cp949, utf-16.
                  --strict           Exit with status 1 if there is a warning.

                Examples:
                  hwatu check monday.hwatu tuesday.hwatu
                  cat *.hwatu | hwatu check --json

                Exit status: 0 all is well; 1 an illegal move, a wrong result or a broken
                commitment; 2 input that can't be read.
                """);
    }
}
