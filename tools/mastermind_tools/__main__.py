from mastermind_tools.cli import main

raise SystemExit(main())
