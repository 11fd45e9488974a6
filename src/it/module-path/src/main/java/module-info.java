module loop {
    requires io.github.hwatu;
}
