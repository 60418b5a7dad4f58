"""The review of a finished hand. It judges each decision by what its player could see, and never by luck."""
