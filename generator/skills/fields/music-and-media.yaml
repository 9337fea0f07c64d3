field: Music, theater and media production
origin: model-written
skills:
- name: Music
  description: Making and understanding organized sound.
  aliases: [music appreciation, musical styles, musicianship]
  in_context: [Music]
  roles: [musician]
- name: Music theory
  description: How pitch, rhythm and harmony are organized.
  aliases: [music fundamentals, fundamentals of music, music notation, tonal harmony, chord progressions, voice leading, musical analysis, musical form, reading music]
  in_context: [harmony]
  broader: [Music]
- name: Ear training
  description: Recognizing and singing what is heard or written.
  aliases: [aural skills, sight singing, solfege, melodic dictation]
  broader: [Music]
  requires: [Music theory]
- name: Counterpoint
  description: Combining independent melodic lines.
  aliases: [contrapuntal, fugue]
  broader: [Music theory]
  requires: [Music theory]
- name: Music composition
  description: Writing original pieces of music.
  aliases: [musical composition, composing music]
  in_context: [composition]
  roles: [composer]
  broader: [Music]
  requires: [Music theory]
- name: Songwriting
  description: Writing lyrics and melodies for songs.
  aliases: [lyric writing, song writing]
  roles: [songwriter]
  broader: [Music]
- name: Music arranging
  description: Adapting music for voices and instruments.
  aliases: [orchestration and arranging, jazz arranging, arranging and orchestration, choral arranging]
  in_context: [orchestration]
  broader: [Music composition]
  requires: [Music theory]
- name: Music history
  description: How music developed across periods.
  aliases: [musicology, history of music, music literature, Western music]
  roles: [musicologist]
  broader: [Music]
- name: Ethnomusicology
  description: Music in the world's cultures.
  aliases: [world music, musical cultures]
  broader: [Music]
- name: Music performance
  description: Playing or singing for an audience.
  aliases: [musical performance, applied music, instrumental music, performance repertoire, sight reading, applied lessons, private music instruction]
  in_context: [recital]
  roles: [musician]
  broader: [Music]
- name: Piano
  description: Playing the piano and other keyboards.
  aliases: [keyboard harmony, class piano, keyboard musicianship]
  roles: [pianist, accompanist]
  broader: [Music performance]
- name: Guitar
  description: Playing acoustic, electric or bass guitar.
  roles: [guitarist]
  broader: [Music performance]
- name: String instruments
  description: Playing bowed and plucked orchestral strings.
  aliases: [violin, cello, double bass]
  in_context: [viola]
  broader: [Music performance]
- name: Wind instruments
  description: Playing woodwind and brass.
  aliases: [woodwind, brass instruments, flute, clarinet, saxophone, trumpet, trombone, oboe, bassoon, tuba, French horn]
  broader: [Music performance]
- name: Percussion instruments
  description: Playing drums and other struck instruments.
  aliases: [drum set, drumming, percussion ensemble, marimba]
  in_context: [percussion]
  roles: [drummer]
  broader: [Music performance]
- name: Singing
  description: Using the voice as a musical instrument.
  aliases: [vocal technique, vocal performance, voice lessons, vocal music, vocal repertoire]
  roles: [singer, vocalist]
  broader: [Music performance]
- name: Ensemble performance
  description: Rehearsing and performing in a musical group.
  aliases: [chamber music, concert band, marching band, wind ensemble, jazz ensemble]
  in_context: [orchestra]
  broader: [Music performance]
- name: Jazz improvisation
  description: Inventing music in the moment over chords.
  aliases: [jazz performance, jazz improv]
  broader: [Music performance]
  requires: [Music theory]
- name: Music conducting
  description: Leading an ensemble in rehearsal and performance.
  aliases: [choral conducting, orchestral conducting, instrumental conducting, baton technique, score reading]
  roles: [music director, choir director, band director]
  broader: [Music]
  requires: [Music theory, Ear training]
- name: Music business
  description: How music is sold, licensed and toured.
  aliases: [music publishing, artist management, music licensing]
  in_context: [music industry]
  broader: [Music]
- name: Audio production
  description: Recording and shaping sound.
  aliases: [audio engineering, audio technology, sound production]
  in_context: [sound engineering]
  roles: [audio engineer, sound engineer, audio technician, sound engineering technician]
- name: Sound recording
  description: Capturing sound with microphones.
  aliases: [recording techniques, microphone techniques, multitrack recording, studio recording, recording studio, location sound, microphone placement]
  in_context: [audio recording]
  roles: [recording engineer]
  broader: [Audio production]
- name: Audio editing
  description: Cutting and cleaning recorded sound.
  aliases: [sound editing, dialogue editing, audio post-production, Adobe Audition]
  broader: [Audio production]
- name: Audio mixing
  description: Balancing and finishing recorded tracks.
  aliases: [mixing and mastering, audio mastering, sound mixing, mixing consoles, mixdown]
  broader: [Audio production]
  requires: [Sound recording]
- name: Music production
  description: Creating finished tracks with studio technology.
  aliases: [music technology, beat making]
  roles: [music producer]
  broader: [Audio production]
  requires: [Audio production]
- name: Digital audio workstations
  description: Programs for recording and arranging sound.
  kind: tool
  aliases: [DAW, Ableton, Logic Pro, FL Studio, Cubase, GarageBand]
  broader: [Audio production]
- name: Pro Tools
  description: A studio program for recording and mixing.
  kind: tool
  aliases: [ProTools]
  broader: [Digital audio workstations]
- name: Sound design
  description: Creating sounds for stage, screen and games.
  aliases: [sound effects, game audio, Wwise, FMOD]
  in_context: [Sound design]
  roles: [sound designer]
  broader: [Audio production]
  requires: [Audio editing]
- name: Live sound
  description: Amplifying performances for an audience.
  aliases: [sound reinforcement, live audio, public address systems]
  broader: [Audio production]
  requires: [Audio production]
- name: Audiovisual technology
  description: Setting up sound, projection and conferencing equipment.
  in_context: [audiovisual, audio visual]
  roles: [AV technician, audiovisual technician, video technician]
  broader: [Audio production]
- name: Podcasting
  description: Producing spoken audio programs.
  aliases: [podcast production, audio storytelling]
  roles: [podcast producer, radio host]
  broader: [Audio production]
- name: Theater
  description: Making and studying live drama.
  aliases: [theatre, theater arts, dramatic arts, theatrical design, theatrical production]
  in_context: [theatrical]
  except: [operating theatre, operating theater, home theater]
- name: Acting
  description: Playing a character truthfully for an audience.
  aliases: [acting techniques, scene study, monologues, Stanislavski, Meisner, audition techniques, scene work, acting skills, acting studio]
  in_context: [Acting]
  roles: [actress, actor]
  broader: [Theater]
- name: Improvisational theater
  description: Creating scenes without a script.
  aliases: [theater games]
  in_context: [improvisation, improv]
  broader: [Acting]
- name: Voice acting
  description: Performing with the voice alone.
  aliases: [voice-over, voiceover, voice and diction, voice and speech, voice for the actor]
  roles: [voice actor]
  broader: [Acting]
- name: Musical theater
  description: Performing drama through song and dance.
  aliases: [musical theatre]
  broader: [Theater]
  requires: [Acting, Singing]
- name: Stage directing
  description: Shaping a play's staging and performances.
  aliases: [play directing, theater directing, directing for the stage]
  in_context: [directing]
  broader: [Theater]
  requires: [Acting, Script analysis]
- name: Script analysis
  description: Reading a script for structure and character.
  aliases: [play analysis, dramaturgy, dramatic structure, script coverage]
  roles: [dramaturg]
  broader: [Theater]
- name: Playwriting
  description: Writing scripts for the stage.
  aliases: [dramatic writing, playwrighting]
  roles: [playwright]
  broader: [Theater]
  requires: [Writing]
- name: Theater history
  description: How drama and staging developed.
  aliases: [theatre history, dramatic literature, history of theatre, history of theater]
  broader: [Theater]
- name: Stagecraft
  description: Building and running the technical side of shows.
  aliases: [technical theater, technical theatre, scenery construction, set construction, theatre production, theater production]
  roles: [stagehand, stage technician]
  broader: [Theater]
- name: Scenic design
  description: Designing the settings of plays and films.
  aliases: [set design, scene design, stage design, scenography]
  roles: [set designer]
  broader: [Theater]
  requires: [Stagecraft]
- name: Stage lighting
  description: Designing and running light for performances.
  aliases: [theatrical lighting, lighting consoles]
  in_context: [lighting design]
  roles: [lighting technician]
  broader: [Stagecraft]
  requires: [Stagecraft]
- name: Costume design
  description: Designing and making clothes for performers.
  aliases: [costume construction, costuming]
  roles: [costume designer]
  broader: [Theater]
  requires: [Sewing]
- name: Stage management
  description: Coordinating rehearsals and running performances.
  aliases: [prompt book]
  roles: [stage manager]
  broader: [Theater]
  requires: [Stagecraft]
- name: Dance
  description: Moving the body as an art.
  aliases: [dance technique, dance studio, dance class, dance studies, beginning dance]
  in_context: [Dance]
  roles: [dancer]
- name: Ballet
  description: The classical technique of Western dance.
  in_context: [pointe]
  broader: [Dance]
- name: Modern dance
  description: Expressive concert dance beyond ballet.
  aliases: [contemporary dance]
  broader: [Dance]
- name: Jazz and popular dance
  description: Jazz, tap, street and social dance styles.
  aliases: [jazz dance, tap dance, hip hop dance, ballroom dance, social dance]
  broader: [Dance]
- name: Choreography
  description: Composing dances and setting them on dancers.
  aliases: [dance composition, choreographic]
  roles: [choreographer]
  broader: [Dance]
  requires: [Dance]
- name: Film studies
  description: Analyzing films and their history.
  aliases: [film history, film theory, film analysis, film criticism, film appreciation, film genres, history of cinema, world cinema, American cinema, German cinema, Italian cinema, Japanese cinema, French cinema, national cinemas, cinema studies, theories of cinema, cinema]
- name: Video production
  description: Planning, shooting and finishing moving pictures.
  aliases: [filmmaking, film production, videography, media production, digital video, multimedia production]
  in_context: [video content]
  roles: [videographer, video producer, filmmaker]
- name: Screenwriting
  description: Writing scripts for film and television.
  aliases: [screenplay, scriptwriting, television writing, writing for television]
  roles: [screenwriter]
  broader: [Video production]
  requires: [Writing]
- name: Storyboarding
  description: Planning shots as a sequence of drawings.
  aliases: [storyboards, animatics, previsualization, shot lists]
  roles: [storyboard artist]
  broader: [Video production]
  requires: [Drawing]
- name: Cinematography
  description: Lighting and framing moving images.
  aliases: [camera operation, camera work, camera movement, shot composition, camera techniques]
  roles: [cinematographer, camera operator, director of photography]
  broader: [Video production]
  requires: [Video production]
- name: Film directing
  description: Guiding performances and camera to tell a story.
  aliases: [directing actors, directing for film]
  in_context: [directing]
  roles: [film director]
  broader: [Video production]
  requires: [Video production]
- name: Film producing
  description: Budgeting, scheduling and organizing a shoot.
  aliases: [line producing, film financing, film distribution, call sheets, script breakdown, producing for film and television, film production management]
  in_context: [pre-production, preproduction]
  roles: [film producer, line producer]
  broader: [Video production]
  requires: [Video production]
- name: Documentary filmmaking
  description: Making films about real people and events.
  aliases: [documentary production, documentary film, documentary video]
  broader: [Video production]
  requires: [Video production]
- name: Television production
  description: Making studio and live programs.
  aliases: [TV production, broadcast production, multi-camera production, studio production, video switching, broadcast operations]
  in_context: [broadcasting, live production]
  roles: [television producer, broadcast technician]
  broader: [Video production]
  requires: [Video production]
- name: Video editing
  description: Cutting footage into a finished piece.
  aliases: [film editing, nonlinear editing, non-linear editing, edit videos, editing videos, video post-production, digital video editing]
  in_context: [post-production, postproduction]
  roles: [video editor, film editor]
  broader: [Video production]
- name: Color grading
  description: Adjusting the color and mood of footage.
  aliases: [color correction]
  broader: [Video editing]
  requires: [Video editing]
- name: Adobe Premiere Pro
  description: Adobe's video editing program.
  kind: tool
  aliases: [Premiere Pro, Adobe Premiere]
  in_context: [Premiere]
  broader: [Video editing]
- name: Final Cut Pro
  description: Apple's video editing program.
  kind: tool
  aliases: [Final Cut]
  broader: [Video editing]
- name: DaVinci Resolve
  description: A program for editing and grading video.
  kind: tool
  broader: [Video editing]
- name: Avid Media Composer
  description: A film and television editing program.
  kind: tool
  aliases: [Media Composer]
  broader: [Video editing]
- name: Animation
  description: Making drawings and models appear to move.
  aliases: [computer animation, principles of animation, animation principles, animation techniques, keyframing]
  in_context: [Animation]
  roles: [animator]
- name: 2D animation
  description: Animating flat drawings and cutouts.
  aliases: [traditional animation, hand-drawn animation, Toon Boom, Adobe Animate, stop motion]
  broader: [Animation]
  requires: [Drawing]
- name: 3D animation
  description: Animating characters and objects in three dimensions.
  aliases: [character animation, 3D computer animation]
  roles: [3D animator]
  broader: [Animation]
  requires: [3D art]
- name: Motion graphics
  description: Animating type and graphics for the screen.
  aliases: [motion design, kinetic typography, title design]
  roles: [motion designer, motion graphics designer]
  broader: [Animation]
  requires: [Graphic design]
- name: Adobe After Effects
  description: A program for motion graphics and compositing.
  kind: tool
  aliases: [After Effects]
  broader: [Motion graphics]
  requires: [Video editing]
- name: Visual effects
  description: Adding computer-made imagery to filmed scenes.
  aliases: [VFX, compositing, rotoscoping, green screen, matchmoving, virtual production]
  roles: [VFX artist, compositor]
  broader: [Animation]
  requires: [Video editing]
- name: 3D art
  description: Modeling characters, props and worlds on a computer.
  aliases: [polygon modeling, digital sculpting, character modeling, hard surface modeling, environment art, 3D assets, game art, retopology, 3D modeling for games, 3D modeling and texturing]
  in_context: [3D modeling]
  roles: [3D artist, 3D modeler, environment artist, game artist]
  broader: [Animation]
- name: 3D texturing
  description: Giving digital models their surface look.
  aliases: [UV mapping, texture painting, Substance Painter, Substance Designer, look development]
  in_context: [texturing]
  broader: [3D art]
  requires: [3D art]
- name: Character rigging
  description: Building the controls that move digital characters.
  aliases: [animation rigging, skeletal animation]
  roles: [technical artist]
  broader: [3D animation]
  requires: [3D art]
- name: Concept art
  description: Designing the look of characters and worlds.
  aliases: [character design, visual development, creature design]
  roles: [concept artist]
  broader: [Animation]
  requires: [Drawing]
- name: Autodesk Maya
  description: A program for 3D modeling and animation.
  kind: tool
  aliases: [Maya 3D]
  in_context: [Maya]
  broader: [3D art]
- name: Blender
  description: An open-source 3D modeling and animation program.
  kind: tool
  aliases: [Blender 3D]
  in_context: [Blender]
  broader: [3D art]
- name: Cinema 4D
  description: A 3D program popular for motion graphics.
  kind: tool
  aliases: [C4D]
  broader: [3D art]
- name: 3ds Max
  description: A 3D modeling and rendering program.
  kind: tool
  aliases: [3D Studio Max]
  broader: [3D art]
- name: ZBrush
  description: A program for digital sculpting.
  kind: tool
  broader: [3D art]
- name: Houdini
  description: A procedural program for effects and simulation.
  kind: tool
  in_context: [Houdini]
  broader: [Visual effects]
- name: Game design
  description: Inventing the rules and experience of games.
  aliases: [game mechanics, gameplay design]
  roles: [game designer]
- name: Game level design
  description: Building the spaces and challenges of a game.
  in_context: [level design]
  roles: [level designer]
  broader: [Game design]
  requires: [Game design]
- name: Film scoring
  description: Composing music for pictures and games.
  aliases: [film music, music for film, scoring for film, video game music]
  broader: [Music composition]
  requires: [Music composition]
- name: Music notation software
  description: Programs for engraving scores.
  kind: tool
  aliases: [MuseScore, Dorico]
  in_context: [Sibelius, Finale]
  broader: [Music theory]
- name: Electronic music
  description: Making music with synthesizers and computers.
  aliases: [computer music, sound synthesis, electroacoustic, Max/MSP, MIDI]
  broader: [Music production]
- name: Choral singing
  description: Singing in parts with a group.
  aliases: [choir, choral, vocal ensemble, glee club]
  broader: [Ensemble performance]
- name: Opera
  description: Studying and performing sung drama.
  aliases: [opera workshop, operatic, opera scenes]
  in_context: [Opera]
  broader: [Music performance]
- name: Popular music studies
  description: The history and meaning of popular styles.
  aliases: [popular music, history of jazz, rock music, history of rock, hip hop culture]
  broader: [Music history]
- name: Stage movement
  description: Using the body expressively and safely onstage.
  aliases: [stage combat, movement for actors, physical theater, physical theatre, movement for the actor]
  broader: [Acting]
  requires: [Acting]
- name: Screen acting
  description: Performing for the camera.
  aliases: [acting for the camera, on-camera acting, acting for film]
  broader: [Acting]
  requires: [Acting]
- name: Stage properties
  description: Making and managing the objects used onstage.
  aliases: [prop making, prop design]
  broader: [Stagecraft]
  requires: [Stagecraft]
- name: Live streaming
  description: Broadcasting video over the internet.
  aliases: [livestreaming, OBS Studio, vMix, webcasting]
  in_context: [Live streaming]
  broader: [Video production]
- name: Film lighting
  description: Lighting sets and locations for the camera.
  aliases: [video lighting, three-point lighting, grip and electric, lighting for film]
  roles: [gaffer]
  broader: [Cinematography]
  requires: [Video production]
- name: Production design
  description: Creating the look of a film's world.
  aliases: [set decoration, set dressing]
  in_context: [Production design]
  broader: [Video production]
- name: Television studies
  description: Analyzing television and its audiences.
  aliases: [television history, television criticism]
  broader: [Film studies]
- name: Motion capture animation
  description: Animating from recorded human movement.
  aliases: [mocap, performance capture, MotionBuilder]
  broader: [3D animation]
  requires: [3D animation]
- name: Narrative design
  description: Writing stories that players shape.
  aliases: [game writing, interactive storytelling, interactive narrative, interactive fiction]
  roles: [narrative designer]
  broader: [Game design]
  requires: [Storytelling]
- name: Game balancing
  description: Tuning a game's systems for fair challenge.
  aliases: [game balance, game economy, playtesting]
  broader: [Game design]
  requires: [Game design]
- name: Musical improvisation
  description: Making up music while playing it.
  in_context: [improvisation]
  broader: [Music performance]
- name: Dance improvisation
  description: Making up movement while dancing.
  aliases: [movement improvisation, contact improvisation, contact improv]
  in_context: [improvisation]
  broader: [Dance]
- name: Organ performance
  description: Playing the pipe organ.
  aliases: [pipe organ, organ literature]
  broader: [Music performance]
- name: Musical accompanying
  description: Playing in support of a singer or soloist.
  aliases: [collaborative piano, piano accompaniment]
  roles: [accompanist]
  broader: [Music performance]
- name: Lyric diction
  description: Pronouncing languages for singing.
  aliases: [diction for singers]
  broader: [Singing]
- name: Jazz studies
  description: The history and harmony of jazz.
  aliases: [jazz history, jazz harmony, jazz theory]
  broader: [Music]
- name: Puppetry
  description: Making and performing with puppets.
  aliases: [puppet theater]
  broader: [Theater]
- name: Scenic painting
  description: Painting scenery for the stage.
  aliases: [scene painting]
  broader: [Stagecraft]
- name: Stage makeup
  description: Makeup and wigs for performers.
  aliases: [theatrical makeup]
  broader: [Stagecraft]
- name: Performance studies
  description: Studying performance in art and everyday life.
  aliases: [performance theory]
  broader: [Theater]
- name: Broadcast engineering
  description: Running the equipment that puts programmes on air.
  aliases: [broadcast equipment, master control]
  roles: [broadcast engineer]
  broader: [Television production]
- name: Game studies
  description: Studying games as culture.
  aliases: [ludology, history of games]
  broader: [Media studies]
- name: Screen recording
  description: Making videos of software in use.
  aliases: [screencasts, Camtasia, Snagit]
  broader: [Video production]
- name: Dance history
  description: The development of concert, social and world dance.
  aliases: [history of dance, dance appreciation]
  broader: [Dance]
- name: Dance kinesiology
  description: Anatomy, alignment and injury prevention for dancers.
  aliases: [anatomy for dancers, dance anatomy, dance science]
  broader: [Dance]
- name: Dance production
  description: Rehearsing and staging a dance concert.
  aliases: [dance repertory, dance ensemble, dance performance]
  broader: [Dance]
- name: Digital lighting and rendering
  description: Lighting, shading and rendering three-dimensional scenes for animation and games.
  aliases: [3D lighting, CG lighting, 3D lighting and rendering]
  broader: [3D art]
- name: Game production
  description: Taking a game from pitch to release as a team.
  aliases: [game design studio, game capstone, game prototyping]
  broader: [Game design]
- name: History of animation
  description: Animated film from early cartoons to computer animation.
  aliases: [animation history]
  broader: [Film studies]
- name: Radio production
  description: Writing, voicing and producing programs for a radio station.
  aliases: [radio broadcasting, radio station operations, radio programming and production]
  broader: [Audio production]
- name: Musical instrument repair
  description: Repairing, adjusting and tuning string, wind and keyboard instruments.
  aliases: [guitar repair, band instrument repair, piano technology, piano tuning, lutherie]
  broader: [Music]
