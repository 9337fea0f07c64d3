field: Art, design and performance
origin: model-written
careers:
- name: Graphic Designer
  aliases: [visual designer, graphic artist, brand designer, communication designer, print designer, marketing designer, packaging designer, digital designer, production artist]
  description: Combines type and images to make logos, publications and digital media.
  soc: ["27-1024"]
  cip: ["50.0409", "50.0401", "50.0402"]
  study_fields: [Graphic Design, Graphic Communication, Art and Design]
  education: bachelor
  interests: AER
  keywords: [logos, art, posters, branding, photoshop, digital art, design, creative]
  core: [Graphic design, Typography, Design fundamentals, Page layout, Brand identity design, Color theory, Vector graphics, Photo editing, Drawing, Design history, Web design, Motion graphics, Product packaging design, Print production, Interaction design, Photography, Creative portfolio development]
- name: UX Designer
  aliases: [user experience designer, ui designer, ux/ui designer, ui/ux designer, interaction designer, user interface designer, experience designer, service designer]
  description: Designs how apps and websites work so that people can use them easily.
  soc: ["15-1255", "27-1029"]
  cip: ["11.0105", "30.3101", "50.0411"]
  study_fields: [User Experience Design, Interaction Design, Human-Computer Interaction, Graphic Design]
  education: bachelor
  interests: AIE
  keywords: [apps, websites, usability, design, design apps, ui ux]
  core: [User experience design, Interaction design, Human-computer interaction, User research, User interface design, Interactive prototyping, Usability testing, Information architecture, Web design, Design thinking, Typography, Graphic design, Cognitive psychology, Inclusive design, Mobile interface design, Creative portfolio development]
- name: Product Designer
  aliases: [digital product designer, product design lead, design systems designer, design technologist]
  description: Shapes a digital product from the user's problem to the finished screens.
  soc: ["15-1255", "27-1021"]
  cip: ["50.0411", "11.0105", "50.0404"]
  study_fields: [Product Design, Interaction Design, Design]
  education: bachelor
  interests: AEI
  keywords: [apps, startups, prototypes, design]
  core: [Design thinking, User interface design, Interactive prototyping, User experience design, Design systems, New product development, Visual design, Product management, User research, Interaction design, Typography, Mobile interface design, Usability testing, Service design, Web design, Creative portfolio development]
- name: UX Researcher
  aliases: [user researcher, user experience researcher, design researcher, usability analyst, usability specialist]
  description: Studies how people use products and tells designers what to change.
  soc: ["15-1255", "19-3039"]
  cip: ["30.3101", "11.0105", "30.2501"]
  study_fields: [Human-Computer Interaction, Cognitive Science, Psychology]
  education: bachelor
  interests: IAS
  keywords: [people, interviews, usability, apps]
  core: [User research, Usability testing, Human-computer interaction, Research methods, Qualitative research, Survey research, Cognitive psychology, Statistics, Experimental psychology, Ethnography, Human factors engineering, User experience design, Sensation and perception, Social psychology, Data visualization, Information architecture]
- name: Industrial Designer
  aliases: [commercial designer, furniture designer, toy designer, automotive designer, consumer product designer, footwear designer]
  description: Designs the form and function of manufactured products.
  soc: ["27-1021"]
  cip: ["50.0404", "15.1503"]
  study_fields: [Industrial Design, Product Design]
  education: bachelor
  interests: ARE
  keywords: [products, inventing, cars, furniture]
  core: [Industrial design, Sketching, Three-dimensional design, Model making, Solid modeling, Manufacturing processes, Human factors engineering, Design rendering, Design thinking, Design history, Design fundamentals, Drawing, User research, Additive manufacturing, Furniture design, Creative portfolio development]
- name: Interior Designer
  aliases: [interior decorator, interior architect, kitchen designer, kitchen and bath designer, space planner]
  description: Plans indoor spaces that are safe, useful and attractive.
  soc: ["27-1025"]
  cip: ["50.0408", "04.0501"]
  study_fields: [Interior Design, Interior Architecture]
  education: bachelor
  interests: AER
  keywords: [homes, decorating, rooms, furniture, decorate houses, home decor, design rooms]
  core: [Interior design, Space planning, Interior materials and finishes, Residential design, Commercial interior design, Architectural drafting, Architectural lighting, History of interiors, Color theory, Design rendering, Construction documents, Building codes, Computer-aided design, Textiles, Sustainable architecture, Interior design practice, Design fundamentals]
- name: Game Designer
  aliases: [video game designer, level designer, narrative designer, gameplay designer, game writer]
  description: Designs the rules, levels and stories of games.
  soc: ["15-1255.01"]
  cip: ["50.0411", "10.0304", "11.0804"]
  study_fields: [Game Design, Interactive Media]
  education: bachelor
  interests: AEI
  keywords: [video games, gaming, board games, stories, design video games]
  core: [Game design, Game level design, Game development, Narrative design, Game balancing, Game studies, Game production, Programming, 3D art, Interaction design, User interface design, Concept art, Animation, Sound design, Usability testing, Creative portfolio development]
- name: Animator
  aliases: [2d animator, 3d animator, character animator, storyboard artist, special effects artist, multimedia artist]
  description: Brings characters and scenes to life for film, television and games.
  soc: ["27-1014"]
  cip: ["10.0304", "50.0102"]
  study_fields: [Animation, Digital Media, Digital Arts]
  education: bachelor
  interests: AIR
  keywords: [cartoons, anime, movies, drawing, pixar, disney, animation]
  core: [Animation, 2D animation, 3D animation, Storyboarding, Figure drawing, Drawing, Concept art, 3D art, Character rigging, History of animation, Visual effects, Design fundamentals, Color theory, Video editing, Acting, Creative portfolio development]
- name: 3D Artist
  aliases: [game artist, 3d modeler, environment artist, character artist, technical artist, vfx artist, visual effects artist, compositor, texture artist]
  description: Builds the digital models, surfaces and effects seen in games and films.
  soc: ["27-1014"]
  cip: ["10.0304", "50.0102", "11.0803"]
  study_fields: [Game Art, Animation, Digital Arts]
  education: bachelor
  interests: ARI
  keywords: [video games, cgi, movies, 3d]
  core: [3D art, 3D texturing, Digital lighting and rendering, Visual effects, Concept art, Character rigging, Digital painting, 3D animation, Figure drawing, Drawing, Three-dimensional design, Color theory, Game level design, Creative portfolio development]
- name: Motion Designer
  aliases: [motion graphics designer, motion graphics artist, motion graphic designer, broadcast designer]
  description: Animates type and graphics for video, advertising and apps.
  soc: ["27-1014", "27-1024"]
  cip: ["10.0304", "50.0409", "50.0102"]
  study_fields: [Motion Design, Graphic Design, Digital Media]
  education: bachelor
  interests: AER
  keywords: [animation, video, titles, graphics]
  core: [Motion graphics, Typography, Animation, Graphic design, Storyboarding, Video editing, Visual effects, 3D animation, Vector graphics, Design fundamentals, Color theory, Sound design, Creative portfolio development]
- name: Art Director
  aliases: [creative director, design director, creative lead, visual director]
  description: Sets the visual style of campaigns and publications and leads their designers.
  soc: ["27-1011"]
  cip: ["50.0409", "50.0402", "09.0903"]
  study_fields: [Graphic Design, Advertising, Art and Design]
  education: bachelor
  interests: AE
  keywords: [advertising, branding, magazines, creative]
  core: [Art direction, Advertising design, Brand identity design, Creative concept development, Graphic design, Typography, Advertising, Copywriting, Page layout, Photography, Design history, Motion graphics, Color theory, Design fundamentals, Brand management, Creative portfolio development]
- name: Illustrator
  aliases: [concept artist, comic artist, cartoonist, children's book illustrator, medical illustrator, digital artist]
  description: Draws pictures for books, games, advertising and science.
  soc: ["27-1013"]
  cip: ["50.0410", "50.0705", "50.0402"]
  study_fields: [Illustration, Studio Art, Art]
  education: bachelor
  interests: AR
  keywords: [drawing, comics, picture books, art, manga, sketching, tattoo artist]
  core: [Illustration, Drawing, Figure drawing, Digital painting, Perspective drawing, Concept art, Color theory, Design fundamentals, Fine art painting, Comics art, Vector graphics, Art history, Typography, Creative portfolio development]
- name: Fine Artist
  aliases: [studio artist, visual artist, sculptor, muralist, printmaker, portrait artist]
  description: Makes original paintings, sculptures and other works to exhibit and sell.
  soc: ["27-1013", "27-1019"]
  cip: ["50.0702", "50.0701", "50.0708", "50.0709"]
  study_fields: [Studio Art, Fine Arts, Art]
  education: bachelor
  interests: AR
  keywords: [art, painting, drawing, galleries]
  core: [Drawing, Fine art painting, Sculpture, Design fundamentals, Three-dimensional design, Figure drawing, Color theory, Art history, Modern and contemporary art, Printmaking, Pottery, Digital art, Photography, Mixed media art, Installation art, Creative portfolio development]
- name: Craft Artist
  aliases: [potter, ceramic artist, ceramicist, glassblower, glass artist, fiber artist, artisan]
  description: Makes pottery, glass, textiles and other objects by hand.
  soc: ["27-1012", "51-9195.05", "51-9195.04"]
  cip: ["50.0201", "50.0711", "50.0712"]
  study_fields: [Ceramics, Crafts, Studio Art]
  education: certificate
  interests: AR
  keywords: [pottery, crafts, handmade, clay]
  core: [Pottery, Three-dimensional design, Sculpture, Glass art, Fiber arts, Jewelry making, Design fundamentals, Drawing, Color theory, Art history, Creative portfolio development, Small business management]
- name: Fashion Designer
  aliases: [apparel designer, clothing designer, textile designer, technical apparel designer, accessories designer]
  description: Designs clothing and accessories and guides them into production.
  soc: ["27-1022"]
  cip: ["50.0407", "19.0902", "19.0906"]
  study_fields: [Fashion Design, Apparel Design, Fashion]
  education: associate
  interests: AER
  keywords: [clothes, fashion, sewing, style, design clothes, shoes]
  core: [Fashion design, Sewing, Patternmaking, Fashion draping, Fashion illustration, Textiles, Fashion history, Technical apparel design, Trend forecasting, Tailoring and alterations, Fashion merchandising, Color theory, Textile design, Creative portfolio development]
- name: Visual Merchandiser
  aliases: [merchandise displayer, window dresser, display designer, fashion stylist, wardrobe stylist]
  description: Arranges products and displays so that shoppers want to buy.
  soc: ["27-1026"]
  cip: ["52.1902", "19.0203", "52.1903"]
  study_fields: [Fashion Merchandising, Visual Merchandising]
  education: certificate
  interests: AER
  keywords: [stores, fashion, displays, styling]
  core: [Visual merchandising, Fashion merchandising, Fashion styling, Design fundamentals, Color theory, Trend forecasting, Textiles, Retail marketing, Consumer behavior, Space planning]
- name: Floral Designer
  aliases: [florist, flower arranger, wedding florist, floral manager]
  description: Arranges flowers for shops, weddings and events.
  soc: ["27-1023"]
  cip: ["01.0608"]
  study_fields: [Floral Design, Horticulture]
  education: high-school
  interests: ARE
  keywords: [flowers, weddings, plants, bouquets]
  core: [Floral design, Plant identification, Horticulture, Color theory, Design fundamentals, Postharvest handling, Small business management]
- name: Photographer
  aliases: [portrait photographer, commercial photographer, wedding photographer, product photographer, photojournalist, photo editor, retoucher]
  description: Takes and edits photographs for clients and publications.
  soc: ["27-4021"]
  cip: ["50.0605", "50.0406", "09.0404"]
  study_fields: [Photography, Commercial Photography]
  education: certificate
  interests: AR
  keywords: [cameras, photos, pictures, weddings, take pictures, take photos]
  core: [Photography, Studio lighting, Photo editing, Portrait photography, Commercial photography, Photojournalism, History of photography, Darkroom photography, Design fundamentals, Video production, Creative portfolio development, Small business management]
- name: Set Designer
  aliases: [scenic designer, exhibit designer, production designer, costume designer, theatrical designer, exhibition designer]
  description: Designs scenery, costumes and exhibits for stages, screens and museums.
  soc: ["27-1027"]
  cip: ["50.0502", "50.0510"]
  study_fields: [Theater Design, Technical Theater, Theater]
  education: bachelor
  interests: AR
  keywords: [theater, sets, costumes, movies]
  core: [Scenic design, Stagecraft, Script analysis, Costume design, Stage lighting, Scenic painting, Model making, Technical drawing, Theater history, Production design, Stage properties, Drawing, Exhibition design, Art history, Computer-aided design, Creative portfolio development]
- name: Theater Technician
  aliases: [stagehand, lighting technician, stage manager, stage technician, theatre technician, stage lighting designer, gaffer]
  description: Builds and runs the scenery, lighting and sound of live shows.
  soc: ["27-4015", "27-4099"]
  cip: ["50.0502"]
  study_fields: [Technical Theater, Theater, Entertainment Technology]
  education: certificate
  interests: RAC
  keywords: [backstage, theater, concerts, lights]
  core: [Stagecraft, Stage lighting, Stage management, Live sound, Scenic design, Sound design, Scenic painting, Stage properties, Costume design, Script analysis, Theater history, Rigging]
- name: Actor
  aliases: [actress, voice actor, stage actor, film actor, theater performer, comedian]
  description: Plays characters on stage, on screen or by voice.
  soc: ["27-2011", "27-2099"]
  cip: ["50.0506", "50.0501", "50.0509"]
  study_fields: [Acting, Theater, Drama]
  education: high-school
  interests: AES
  keywords: [acting, movies, theater, broadway, drama, performing, on stage]
  core: [Acting, Voice acting, Stage movement, Script analysis, Screen acting, Improvisational theater, Theater history, Musical theater, Shakespeare, Stage directing, Stagecraft, Stage makeup]
- name: Theater Director
  aliases: [stage director, artistic director, theatre director, casting director, talent director, dramaturg]
  description: Chooses a cast and shapes a play from first reading to opening night.
  soc: ["27-2012", "27-2012.04"]
  cip: ["50.0507", "50.0501"]
  study_fields: [Theater, Drama]
  education: bachelor
  interests: AES
  keywords: [plays, theater, directing, broadway]
  core: [Stage directing, Script analysis, Acting, Theater history, Stage management, Stagecraft, Scenic design, Playwriting, Stage lighting, Costume design, Stage movement, Shakespeare, Arts administration]
- name: Dancer
  aliases: [choreographer, ballet dancer, dance teacher, dance instructor, professional dancer]
  description: Performs, creates and teaches dance.
  soc: ["27-2031", "27-2032"]
  cip: ["50.0301", "50.0302"]
  study_fields: [Dance]
  education: high-school
  interests: ARS
  keywords: [dance, ballet, hip hop, performing]
  core: [Ballet, Modern dance, Choreography, Jazz and popular dance, Dance improvisation, Dance history, Dance kinesiology, Dance education, Dance production, Musical theater, Stage movement, Acting]
- name: Musician
  aliases: [singer, vocalist, instrumentalist, pianist, guitarist, accompanist, session musician, organist]
  description: Sings or plays an instrument in concerts and recordings.
  soc: ["27-2042"]
  cip: ["50.0903", "50.0901", "50.0908"]
  study_fields: [Music Performance, Music]
  education: bachelor
  interests: AE
  keywords: [music, band, singing, concerts, guitar, piano, play an instrument, rapper]
  core: [Music performance, Music theory, Ear training, Ensemble performance, Music history, Piano, Music conducting, Counterpoint, Jazz improvisation, Ethnomusicology, Music business, Music production]
- name: Composer
  aliases: [music director, songwriter, orchestra conductor, choir director, music arranger, film composer]
  description: Writes and arranges music or leads the groups that perform it.
  soc: ["27-2041"]
  cip: ["50.0904", "50.0906", "50.0901"]
  study_fields: [Music Composition, Music]
  education: bachelor
  interests: AE
  keywords: [music, songs, soundtracks, orchestra]
  core: [Music composition, Music theory, Counterpoint, Music arranging, Ear training, Music conducting, Music history, Piano, Electronic music, Film scoring, Songwriting, Ensemble performance, Music performance, Music business]
- name: Music Producer
  aliases: [record producer, beat maker, disc jockey, dj]
  description: Creates and shapes recorded music with artists and software.
  soc: ["27-4014", "27-2041", "27-2091"]
  cip: ["50.0913", "10.0203", "50.1003"]
  study_fields: [Music Production, Music Technology, Commercial Music]
  education: certificate
  interests: AER
  keywords: [beats, music, studio, hip hop, record music]
  core: [Music production, Digital audio workstations, Songwriting, Audio mixing, Electronic music, Sound recording, Music theory, Music business, Ear training, Piano, Music arranging, Popular music studies]
- name: Sports Coach
  aliases: [athletic coach, head coach, assistant coach, football coach, basketball coach, soccer coach, volleyball coach, swim coach, sports scout]
  description: Trains athletes, plans game strategy and recruits players.
  soc: ["27-2022"]
  cip: ["13.1314", "31.0501", "31.0504"]
  study_fields: [Coaching, Kinesiology, Physical Education]
  education: bachelor
  interests: SER
  keywords: [sports, teams, athletes, football, coaching, basketball, soccer, baseball]
  core: [Sports coaching, Sport psychology, Strength and conditioning, Exercise physiology, Motor learning, Biomechanics, Sports nutrition, Athletic training, Sport management, Anatomy and physiology, Physical education, First aid, Refereeing]
