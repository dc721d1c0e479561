from computer_server.cli import main

main()
