services:
  bot:
    build: .
    env_file: .env
    environment:
      # On the volume, whatever .env says.
      SEOTDA_DATABASE: /data/seotda.db
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local # Rotates the log.

volumes:
  data:

# Fixed, so that a source folder with another name finds the same volume.
name: seotda-bot
