module cards {
    requires com.fasterxml.jackson.databind;
    requires io.github.hwatu;
}
