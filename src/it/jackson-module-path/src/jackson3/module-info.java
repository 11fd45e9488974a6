module cards {
    requires tools.jackson.databind;
    requires io.github.hwatu;
}
